import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import { ButtonLink, Card, EmptyState, PageSection, Sections } from '@nikhaar/shared-ui';
import { PageMeta, shareImageOf } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { Intro } from '../kit/intro';
import { OperatorContent } from '../kit/operator-content';
import { PointCards } from '../kit/point-cards';
import { OutsideLinks } from './outside-links';
import { PRINCIPLES } from './principles';

export { loader } from '../kit/operator-content';

const LEAD =
  'Work on something that a stylist opens between two clients, and a customer opens on the bus home. It has to be quick, clear and right.';

export function Component(): ReactNode {
  return (
    <Sections>
      <PageMeta
        title="Careers"
        description={LEAD}
        canonical={paths.careers}
        image={shareImageOf('salon-8')}
      />
      <Intro eyebrow="About us" title={`Careers at ${PRODUCT_NAME}`} lead={LEAD} art="salon-8" />
      <PageSection title="Open Roles">
        <OperatorContent>
          {({ jobs }) =>
            jobs.length > 0 ? (
              <OutsideLinks links={jobs.map((job) => ({ ...job, label: job.location }))} />
            ) : (
              <Card>
                <EmptyState
                  titleAs="h3"
                  title="No open roles right now"
                  text="Every opening is posted here. You are welcome to tell us what you do well in the meantime."
                >
                  <ButtonLink to={paths.contactAbout('careers')}>Introduce Yourself</ButtonLink>
                </EmptyState>
              </Card>
            )
          }
        </OperatorContent>
      </PageSection>
      <PageSection title="What You Would Be Looking After" link={{ label: 'Our Story', to: paths.ourStory }}>
        <PointCards points={PRINCIPLES} />
      </PageSection>
    </Sections>
  );
}
