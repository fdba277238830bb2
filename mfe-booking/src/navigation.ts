import { paths } from '@nikhaar/contract';
import type { RemoteLink } from '@nikhaar/shared-ui/data';
import {
  CalendarDays,
  Gift,
  HandCoins,
  Heart,
  Hourglass,
  LayoutDashboard,
  Star,
  UserRound,
} from 'lucide-react';

export const navigation: RemoteLink[] = [
  { place: 'footer', order: 110, label: 'Plan a Wedding Party', to: paths.readyBy(), group: 'For Customers' },
  { place: 'footer', order: 120, label: 'Write Reviews', to: paths.myReviews, group: 'For Customers' },
  { place: 'footer', order: 130, label: 'Gift Cards', to: paths.myGiftCards, group: 'For Customers' },
  { place: 'footer', order: 140, label: 'Refer a Friend', to: paths.myReferrals, group: 'For Customers' },

  { place: 'sidebar', order: 10, label: 'Dashboard', to: paths.profile, icon: LayoutDashboard },
  { place: 'sidebar', order: 20, label: 'Appointments', to: paths.myVisits, icon: CalendarDays },
  { place: 'sidebar', order: 25, label: 'Waitlist', to: paths.myWaitlist, icon: Hourglass },
  { place: 'sidebar', order: 30, label: 'Favorites', to: paths.myFavourites, icon: Heart },
  { place: 'sidebar', order: 40, label: 'Reviews', to: paths.myReviews, icon: Star },
  { place: 'sidebar', order: 50, label: 'Gift Cards', to: paths.myGiftCards, icon: Gift },
  { place: 'sidebar', order: 60, label: 'Refer a Friend', to: paths.myReferrals, icon: HandCoins },
  { place: 'sidebar', order: 70, label: 'Account', to: paths.myAccount, icon: UserRound },
];
