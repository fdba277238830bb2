import { countOwnerVisits, paths } from '@nikhaar/contract';
import { countOf, type RemoteLink } from '@nikhaar/shared-ui/data';
import {
  BookUser,
  CalendarDays,
  ChartColumn,
  Columns3,
  Gift,
  HandCoins,
  IndianRupee,
  LayoutDashboard,
  Scissors,
  Settings,
  Star,
  Store,
  Users,
} from 'lucide-react';

const pending = countOf(countOwnerVisits, 'pending');

export const navigation: RemoteLink[] = [
  { place: 'header', order: 410, label: 'Dashboard', to: paths.dashboard, group: 'For Business' },
  { place: 'footer', order: 210, label: 'Business Dashboard', to: paths.dashboard, group: 'For Businesses' },

  { place: 'sidebar', order: 10, label: 'Dashboard', to: paths.dashboard, icon: LayoutDashboard },
  { place: 'sidebar', order: 20, label: 'Diary', to: paths.diary(), icon: Columns3 },
  {
    place: 'sidebar',
    order: 30,
    label: 'Appointments',
    to: paths.ownerVisits,
    icon: CalendarDays,
    count: pending,
  },
  { place: 'sidebar', order: 40, label: 'Clients', to: paths.ownerClients, icon: BookUser },
  { place: 'sidebar', order: 50, label: 'Salons', to: paths.ownerSalons, icon: Store, notForDesks: true },
  {
    place: 'sidebar',
    order: 60,
    label: 'Services',
    to: paths.ownerServices,
    icon: Scissors,
    notForDesks: true,
  },
  { place: 'sidebar', order: 70, label: 'Team', to: paths.ownerTeam, icon: Users, notForDesks: true },
  { place: 'sidebar', order: 80, label: 'Gift Cards', to: paths.ownerGiftCards, icon: Gift },
  {
    place: 'sidebar',
    order: 90,
    label: 'Referrals',
    to: paths.ownerReferrals,
    icon: HandCoins,
    notForDesks: true,
  },
  { place: 'sidebar', order: 100, label: 'Reports', to: paths.reports, icon: ChartColumn, notForDesks: true },
  { place: 'sidebar', order: 110, label: 'Reviews', to: paths.ownerReviews, icon: Star, notForDesks: true },
  { place: 'sidebar', order: 120, label: 'Billing', to: paths.billing, icon: IndianRupee, notForDesks: true },
  { place: 'sidebar', order: 130, label: 'Settings', to: paths.ownerSettings, icon: Settings },

  { place: 'bottom-bar', order: 10, label: 'Today', to: paths.dashboard, icon: LayoutDashboard },
  { place: 'bottom-bar', order: 20, label: 'Diary', to: paths.diary(), icon: Columns3 },
  {
    place: 'bottom-bar',
    order: 30,
    label: 'Visits',
    to: paths.ownerVisits,
    icon: CalendarDays,
    count: pending,
  },
  { place: 'bottom-bar', order: 40, label: 'Clients', to: paths.ownerClients, icon: BookUser },
];
