import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import { ButtonLink, Lead, PageSection, Sections } from '@nikhaar/shared-ui';
import { PageMeta, shareImageOf } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { BesidePicture } from '../kit/beside-picture';
import { Checklist } from '../kit/checklist';
import { Hero } from '../kit/hero';
import { Invitation } from '../kit/invitation';
import { PointCards } from '../kit/point-cards';
import { PRINCIPLES } from './principles';

const LEAD = `${PRODUCT_NAME} helps people in India find a salon they will like, and helps that salon run its day.`;

const FOR_INDIA = [
  'Threading, mehndi and bridal work have their own place on the menu',
  'Bombay finds Mumbai, and Bangalore finds Bengaluru',
  'One account books for the whole family',
  'A salon can take bridal bookings up to a year ahead',
  'Prices are in whole rupees, with tax included',
];

export function Component(): ReactNode {
  return (
    <Sections>
      <PageMeta
        title="Our Story"
        description={LEAD}
        canonical={paths.ourStory}
        image={shareImageOf('hero-4')}
      />
      <Hero art="hero-4" eyebrow="Our story" title="A Good Salon Should Be Easy to Book" lead={LEAD}>
        <ButtonLink variant="accent" size="large" to={paths.howItWorks}>
          See How It Works
        </ButtonLink>
      </Hero>
      <BesidePicture title="Why We Exist" art="salon-1">
        <Lead>
          Booking a salon often means ringing someone who is in the middle of a haircut, or walking in and
          waiting. You learn the price once you are in the chair.
        </Lead>
        <Lead>
          It is no easier behind the counter, where bookings are spread over a register, a phone and a dozen
          chats. One diary that both sides can rely on answers both problems, and that is what we make.
        </Lead>
      </BesidePicture>
      <PageSection title="What We Hold To">
        <PointCards points={PRINCIPLES} />
      </PageSection>
      <BesidePicture title="Made for Salons in India" art="salon-7" pictureLast>
        <Checklist items={FOR_INDIA} />
      </BesidePicture>
      <Invitation />
    </Sections>
  );
}
