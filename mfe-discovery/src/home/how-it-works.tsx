import { ArchSteps } from '@nikhaar/shared-ui';
import { CalendarDays, Search, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';

const STEPS = [
  {
    icon: Search,
    title: 'Find a salon',
    detail: 'Search by city and service, then compare prices and reviews.',
  },
  {
    icon: CalendarDays,
    title: 'Pick a time',
    detail: 'Choose your services, a stylist and a free time that suits you.',
  },
  { icon: Sparkles, title: 'Visit and enjoy', detail: 'Arrive for your appointment and pay at the salon.' },
];

export function HowItWorks(): ReactNode {
  return <ArchSteps title="How It Works" steps={STEPS} />;
}
