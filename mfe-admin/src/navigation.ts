import {
  getAdminSummary,
  listAdminInvoices,
  listContactMessages,
  listOutbox,
  paths,
} from '@nikhaar/contract';
import { countOf, type RemoteLink } from '@nikhaar/shared-ui/data';
import {
  IndianRupee,
  LayoutDashboard,
  Mail,
  Rocket,
  ScrollText,
  Send,
  Settings,
  Star,
  Store,
  Users,
} from 'lucide-react';

export const navigation: RemoteLink[] = [
  { place: 'sidebar', order: 10, label: 'Overview', to: paths.admin, icon: LayoutDashboard },
  {
    place: 'sidebar',
    order: 20,
    label: 'Salons',
    to: paths.adminSalons,
    icon: Store,
    count: countOf(getAdminSummary, 'pending_salons'),
  },
  { place: 'sidebar', order: 30, label: 'Users', to: paths.adminUsers, icon: Users },
  {
    place: 'sidebar',
    order: 40,
    label: 'Billing',
    to: paths.adminBilling,
    icon: IndianRupee,
    count: countOf(listAdminInvoices, 'total', { per_page: 1 }),
  },
  {
    place: 'sidebar',
    order: 50,
    label: 'Reviews',
    to: paths.adminReviews,
    icon: Star,
    count: countOf(getAdminSummary, 'reported_reviews'),
  },
  {
    place: 'sidebar',
    order: 60,
    label: 'Messages',
    to: paths.adminMessages,
    icon: Mail,
    count: countOf(listContactMessages, 'total', { per_page: 1 }),
  },
  {
    place: 'sidebar',
    order: 70,
    label: 'Outbox',
    to: paths.adminOutbox,
    icon: Send,
    count: countOf(listOutbox, 'total', { view: 'failed', per_page: 1 }),
  },
  { place: 'sidebar', order: 80, label: 'Releases', to: paths.adminReleases, icon: Rocket },
  { place: 'sidebar', order: 90, label: 'Actions', to: paths.adminActions, icon: ScrollText },
  { place: 'sidebar', order: 100, label: 'Settings', to: paths.adminSettings, icon: Settings },
];
