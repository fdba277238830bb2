import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import { ButtonLink, formatDay, NightBanner, PageSection, Sections } from '@nikhaar/shared-ui';
import { PageMeta, shareImageOf } from '@nikhaar/shared-ui/salon';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { PREMIUM_PRICE } from '../business/plans';
import { BesidePicture } from '../kit/beside-picture';
import { Checklist } from '../kit/checklist';
import { Intro } from '../kit/intro';
import { OperatorContent } from '../kit/operator-content';
import { OutsideLinks } from './outside-links';

export { loader } from '../kit/operator-content';

const LEAD = `Facts, the logo and a way to reach us, for anyone writing about ${PRODUCT_NAME}.`;

const FACTS = [
  'A marketplace for finding and booking salons and spas in India',
  'Customers search by service, day and price, and pay at the salon',
  'Salons get a public page, a diary, client records and reports',
  `No commission: salons list for free, and Premium is ${PREMIUM_PRICE} a month`,
  'Only a customer with a completed visit can write a review',
];

export function Component(): ReactNode {
  return (
    <Sections>
      <PageMeta title="Press" description={LEAD} canonical={paths.press} image={shareImageOf('hero-4')} />
      <Intro eyebrow="About us" title="Press" lead={LEAD} />
      <OperatorContent>
        {({ press }) =>
          press.length > 0 && (
            <PageSection title="In the News">
              <OutsideLinks
                links={press.map((piece) => ({
                  ...piece,
                  label: `${piece.publication} · ${formatDay(piece.date, 'd MMM yyyy')}`,
                }))}
              />
            </PageSection>
          )
        }
      </OperatorContent>
      <BesidePicture title={`${PRODUCT_NAME} in Brief`} art="salon-3" pictureLast>
        <Checklist items={FACTS} />
        <div>
          <ButtonLink variant="outline" to="/images/logo.svg" reloadDocument download>
            <Download />
            Download the Logo (SVG)
          </ButtonLink>
        </div>
      </BesidePicture>
      <NightBanner
        title="Working on a Story?"
        detail="Tell us your publication, your questions and your deadline."
        link={{ label: 'Send a Press Enquiry', to: paths.contactAbout('press') }}
        image="/images/salon-8.svg"
      />
    </Sections>
  );
}
