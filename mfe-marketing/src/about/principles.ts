import type { Point } from '@nikhaar/shared-ui';
import { BadgeCheck, Clock, IndianRupee } from 'lucide-react';

export const PRINCIPLES: Point[] = [
  {
    icon: Clock,
    title: 'A Free Time Is Really Free',
    detail:
      'The times you see come from the diary that the salon works from, with its walk-ins, breaks and holidays.',
  },
  {
    icon: IndianRupee,
    title: 'The Salon Keeps Its Earnings',
    detail:
      'Money goes from the customer to the salon. We take no commission, so nobody has to add it to the menu.',
  },
  {
    icon: BadgeCheck,
    title: 'Reviews Follow Visits',
    detail: 'A review needs a completed visit. An owner can answer it or report it, but cannot remove it.',
  },
];
