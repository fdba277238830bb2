import { ArchSteps, msg, useT } from '@nikhaar/shared-ui';
import { CalendarDays, Search, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';

const STEPS = [
  {
    icon: Search,
    title: msg('Find a salon'),
    detail: msg('Search by city and service, then compare prices and reviews.'),
  },
  {
    icon: CalendarDays,
    title: msg('Pick a time'),
    detail: msg('Choose your services, a stylist and a free time that suits you.'),
  },
  {
    icon: Sparkles,
    title: msg('Visit and enjoy'),
    detail: msg('Arrive for your appointment and pay at the salon.'),
  },
];

export function HowItWorks(): ReactNode {
  const t = useT();
  return (
    <ArchSteps
      title={t('How It Works')}
      steps={STEPS.map(({ icon, title, detail }) => ({ icon, title: t(title), detail: t(detail) }))}
    />
  );
}
