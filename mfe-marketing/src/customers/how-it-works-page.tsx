import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import { ButtonLink, NightBanner, PageSection, type Point, Sections } from '@nikhaar/shared-ui';
import { PageMeta, shareImageOf } from '@nikhaar/shared-ui/salon';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { CalendarCheck, CalendarClock, Scissors, Search, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { BesidePicture } from '../kit/beside-picture';
import { Checklist } from '../kit/checklist';
import { Hero } from '../kit/hero';
import { PointCards } from '../kit/point-cards';
import { Questions } from '../kit/questions';
import { FIRST_QUESTIONS } from './questions';

const TITLE = 'Book Beauty Services in Minutes';
const LEAD =
  'See what a salon charges and when it is free, then book without a phone call. You pay at the salon.';

const FEATURES: Point[] = [
  {
    icon: Search,
    title: 'Find Salons',
    detail:
      'Search by city, service, day and budget. Ask for Saturday afternoon, and see only the salons that have room.',
  },
  {
    icon: Scissors,
    title: 'Explore Services',
    detail: 'Read the whole menu, with the price and length of each service, before you decide.',
  },
  {
    icon: CalendarCheck,
    title: 'Book Instantly',
    detail: 'Pick a free time from the salon’s own diary, with the stylist you like or whoever is free.',
  },
  {
    icon: CalendarClock,
    title: 'Manage Appointments',
    detail:
      'Plans change. Move or cancel a visit from your profile, and see every past one in the same place.',
  },
  {
    icon: Star,
    title: 'Rate and Review',
    detail: 'After your visit, say how it went. Only customers with a completed visit can review a salon.',
  },
];

const BENEFITS = [
  'No booking fee, and any deposit comes off your bill',
  'Menu prices include tax, and a starting price always says “from”',
  'Up to six services in one visit, back to back',
  'Book for your mother, your child or a friend from your own account',
  'Ask for a woman or a man to look after you',
  'Every salon is approved before it is listed',
];

export function Component(): ReactNode {
  const { user } = useSession();
  return (
    <Sections>
      <PageMeta
        title="How It Works"
        description={LEAD}
        canonical={paths.howItWorks}
        image={shareImageOf('hero-3')}
      />
      <Hero art="hero-3" eyebrow="How it works" title={TITLE} lead={LEAD}>
        <ButtonLink variant="accent" size="large" to={paths.findSalons()}>
          Find a Salon
        </ButtonLink>
        {!user && (
          <ButtonLink variant="outline" size="large" to={paths.auth({ tab: 'register' })}>
            Sign Up
          </ButtonLink>
        )}
      </Hero>
      <PageSection title="From Search to Salon Chair">
        <PointCards points={FEATURES} />
      </PageSection>
      <BesidePicture title={`Why Book with ${PRODUCT_NAME}`} art="salon-4">
        <Checklist items={BENEFITS} />
      </BesidePicture>
      <Questions
        title="Frequently Asked Questions"
        note={
          <>
            There are more answers in the <Link to={paths.help}>Help Center</Link>.
          </>
        }
        questions={FIRST_QUESTIONS}
      />
      <NightBanner
        title="Ready When You Are"
        detail="Prices and free times are open to everyone. Look around before you sign up."
        link={{ label: 'Browse Salons', to: paths.findSalons() }}
        image="/images/salon-1.svg"
      />
    </Sections>
  );
}
