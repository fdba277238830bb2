import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import { ArchSteps, ButtonLink, PageSection, type Point, Sections } from '@nikhaar/shared-ui';
import { PageMeta, shareImageOf } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { CalendarCheck, CalendarDays, IndianRupee, Scissors, Search, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { BesidePicture } from '../kit/beside-picture';
import { Checklist } from '../kit/checklist';
import { Hero } from '../kit/hero';
import { Invitation } from '../kit/invitation';
import { contentQuery } from '../kit/operator-content';
import { PointCards } from '../kit/point-cards';
import { Plans } from './plans';
import { StoryCards } from './story-cards';

export { loader } from '../kit/operator-content';

const LEAD =
  'Take bookings while your hands are busy, keep walk-ins in the same diary, and pay no commission.';

const BENEFITS: Point[] = [
  {
    icon: Search,
    title: 'Be Found When You Are Free',
    detail:
      'Customers search by service, day and price, so an empty Wednesday afternoon is a reason to be shown.',
  },
  {
    icon: CalendarCheck,
    title: 'Take Bookings at Any Hour',
    detail:
      'Only times that your team really has are offered. Accept each request, or have them confirmed at once.',
  },
  {
    icon: IndianRupee,
    title: 'Keep Every Rupee',
    detail: 'Customers pay you at your own counter. We take no cut, from a new client or a regular.',
  },
];

const STEPS: Point[] = [
  {
    icon: Store,
    title: 'Create your profile',
    detail: 'Add your address, hours and photos. We list the salon once it is approved.',
  },
  {
    icon: Scissors,
    title: 'Add your services',
    detail: 'Give each a price and a length, and say who on your team does it.',
  },
  {
    icon: CalendarDays,
    title: 'Manage bookings',
    detail: 'Confirm, move and complete visits from a phone or the front desk.',
  },
];

const AT_THE_DESK = [
  'One column for each stylist, with breaks and leave already blocked',
  'Walk-ins and phone bookings start at any minute, and need no account',
  'A clash is named before anyone can be double-booked',
  'Close for a festival, or open on your weekly off for a wedding',
  'Desk logins for your receptionist, without your reports or settings',
];

const AT_THE_TILL = [
  'One bill for services and products, for one client or a whole family',
  'Cash, card and UPI on the same bill, with advances, discounts and tips',
  'Dues that show at the client’s next checkout, and can be paid in parts',
  'GST tax invoices, bills of supply and credit notes, on A4 or 80 mm paper',
  'Sittings, wallets and memberships that checkout offers by itself, with what is left on the bill',
  'Stock that follows each sale, with a list of what is running low',
  'All of it on the Free Plan',
];

const AFTER_CLOSING = [
  'A day close that says what the drawer should hold',
  'The month’s takings, expenses and staff pay, and what is left',
  'A sales register and GST totals, as files for your accountant',
  'Takings by day, by service and by stylist',
  'How full each diary was, and which visits were missed',
  'Each stylist’s commission, tips and salary advances on a monthly statement',
  'Each client’s visits, with dated notes that only your salon sees',
  'Who has not been in for 60 days, with a WhatsApp message ready for you to send',
  'Reviews from completed visits only, which you can answer in public',
  'Several branches under one login',
];

export function Component(): ReactNode {
  const stories = useQuery(contentQuery).data?.success_stories ?? [];
  return (
    <Sections>
      <PageMeta
        title="List Your Salon"
        description={LEAD}
        canonical={paths.business}
        image={shareImageOf('hero-2')}
      />
      <Hero art="hero-2" eyebrow="For business" title={`Grow Your Salon with ${PRODUCT_NAME}`} lead={LEAD}>
        <ButtonLink variant="accent" size="large" to={paths.auth({ role: 'salon_owner' })}>
          Register Your Salon
        </ButtonLink>
        <ButtonLink variant="outline" size="large" to={paths.pricing}>
          See Pricing
        </ButtonLink>
      </Hero>
      <PageSection title="Why List with Us">
        <PointCards points={BENEFITS} />
      </PageSection>
      <ArchSteps title="How It Works" steps={STEPS} />
      <BesidePicture title="Made for a Busy Front Desk" art="salon-2">
        <Checklist items={AT_THE_DESK} />
      </BesidePicture>
      <BesidePicture title="A Till That Adds Up" art="salon-4" pictureLast>
        <Checklist items={AT_THE_TILL} />
      </BesidePicture>
      <BesidePicture title="Know How the Month Went" art="salon-6">
        <Checklist items={AFTER_CLOSING} />
      </BesidePicture>
      {stories.length > 0 && (
        <PageSection
          title="What Owners Say"
          link={{ label: 'All Success Stories', to: paths.successStories }}
        >
          <StoryCards stories={stories.slice(0, 3).map((each) => ({ ...each, story: undefined }))} />
        </PageSection>
      )}
      <PageSection title="Simple Pricing" link={{ label: 'Questions About Pricing', to: paths.pricing }}>
        <Plans />
      </PageSection>
      <Invitation />
    </Sections>
  );
}
