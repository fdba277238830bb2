import { paths } from '@nikhaar/contract';
import { PageSection, Sections } from '@nikhaar/shared-ui';
import { PageMeta, shareImageOf } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { Intro } from '../kit/intro';
import { Invitation } from '../kit/invitation';
import { GuideCards } from './guide-cards';
import { GUIDE_SLUGS } from './slugs';

const LEAD =
  'Practical guides to running a salon in India. Each is short enough to read between two clients.';

export function Component(): ReactNode {
  return (
    <Sections>
      <PageMeta
        title="Resources for Salon Owners"
        description={LEAD}
        canonical={paths.resources}
        image={shareImageOf('salon-1')}
      />
      <Intro eyebrow="For business" title="Resources for Salon Owners" lead={LEAD} />
      <PageSection title="All Guides">
        <GuideCards slugs={GUIDE_SLUGS} />
      </PageSection>
      <Invitation />
    </Sections>
  );
}
