import {
  countOwnerVisits,
  getAdminSummary,
  listAdminInvoices,
  listContactMessages,
  listMySalons,
  listOutbox,
  paths,
  type Role,
  type User,
} from '@nikhaar/contract';
import { apiQuery, LIVE } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import {
  BookUser,
  CalendarDays,
  ChartColumn,
  Columns3,
  Gift,
  HandCoins,
  Heart,
  IndianRupee,
  LayoutDashboard,
  type LucideIcon,
  Mail,
  Rocket,
  Scissors,
  ScrollText,
  Send,
  Settings,
  Star,
  Store,
  UserRound,
  Users,
} from 'lucide-react';

export interface SidebarLink {
  label: string;
  to: string;
  icon: LucideIcon;
  count?: number;
  /** Hidden from a login that only works desks. */
  ownersOnly?: boolean;
}

const LINKS: Record<Role, SidebarLink[]> = {
  customer: [
    { label: 'Dashboard', to: paths.profile, icon: LayoutDashboard },
    { label: 'Appointments', to: paths.myVisits, icon: CalendarDays },
    { label: 'Favorites', to: paths.myFavourites, icon: Heart },
    { label: 'Reviews', to: paths.myReviews, icon: Star },
    { label: 'Gift Cards', to: paths.myGiftCards, icon: Gift },
    { label: 'Refer a Friend', to: paths.myReferrals, icon: HandCoins },
    { label: 'Account', to: paths.myAccount, icon: UserRound },
  ],
  salon_owner: [
    { label: 'Dashboard', to: paths.dashboard, icon: LayoutDashboard },
    { label: 'Diary', to: paths.diary(), icon: Columns3 },
    { label: 'Appointments', to: paths.ownerVisits, icon: CalendarDays },
    { label: 'Clients', to: paths.ownerClients, icon: BookUser },
    { label: 'Salons', to: paths.ownerSalons, icon: Store, ownersOnly: true },
    { label: 'Services', to: paths.ownerServices, icon: Scissors, ownersOnly: true },
    { label: 'Team', to: paths.ownerTeam, icon: Users, ownersOnly: true },
    { label: 'Gift Cards', to: paths.ownerGiftCards, icon: Gift },
    { label: 'Referrals', to: paths.ownerReferrals, icon: HandCoins, ownersOnly: true },
    { label: 'Reports', to: paths.reports, icon: ChartColumn, ownersOnly: true },
    { label: 'Reviews', to: paths.ownerReviews, icon: Star, ownersOnly: true },
    { label: 'Billing', to: paths.billing, icon: IndianRupee, ownersOnly: true },
    { label: 'Settings', to: paths.ownerSettings, icon: Settings },
  ],
  admin: [
    { label: 'Overview', to: paths.admin, icon: LayoutDashboard },
    { label: 'Salons', to: paths.adminSalons, icon: Store },
    { label: 'Users', to: paths.adminUsers, icon: Users },
    { label: 'Billing', to: paths.adminBilling, icon: IndianRupee },
    { label: 'Reviews', to: paths.adminReviews, icon: Star },
    { label: 'Messages', to: paths.adminMessages, icon: Mail },
    { label: 'Outbox', to: paths.adminOutbox, icon: Send },
    { label: 'Releases', to: paths.adminReleases, icon: Rocket },
    { label: 'Actions', to: paths.adminActions, icon: ScrollText },
    { label: 'Settings', to: paths.adminSettings, icon: Settings },
  ],
};

const ROLE_LABELS: Record<Role, string> = {
  customer: 'Customer',
  salon_owner: 'Salon Owner',
  admin: 'Admin',
};

export function useSidebar({ role }: User): { links: SidebarLink[]; roleLabel: string } {
  const enabled = role === 'salon_owner';
  const { data: salons = [] } = useQuery({ ...apiQuery(listMySalons), enabled });
  const { data: counts } = useQuery({ ...apiQuery(countOwnerVisits), ...LIVE, enabled });
  const { data: messages } = useQuery({
    ...apiQuery(listContactMessages, { query: { per_page: 1 } }),
    ...LIVE,
    enabled: role === 'admin',
  });
  const { data: invoices } = useQuery({
    ...apiQuery(listAdminInvoices, { query: { per_page: 1 } }),
    ...LIVE,
    enabled: role === 'admin',
  });
  const { data: failed } = useQuery({
    ...apiQuery(listOutbox, { query: { view: 'failed', per_page: 1 } }),
    ...LIVE,
    enabled: role === 'admin',
  });
  const { data: queues } = useQuery({ ...apiQuery(getAdminSummary), ...LIVE, enabled: role === 'admin' });
  const waiting: Record<string, number | undefined> = {
    [paths.ownerVisits]: counts?.pending,
    [paths.adminSalons]: queues?.pending_salons,
    [paths.adminReviews]: queues?.reported_reviews,
    [paths.adminMessages]: messages?.total,
    [paths.adminOutbox]: failed?.total,
    [paths.adminBilling]: invoices?.total,
  };
  const onlyWorksDesks = salons.length > 0 && salons.every((salon) => salon.role === 'desk');

  const links = LINKS[role]
    .filter((link) => !(link.ownersOnly && onlyWorksDesks))
    .map((link) => ({ ...link, count: waiting[link.to] }));
  return { links, roleLabel: onlyWorksDesks ? 'Front Desk' : ROLE_LABELS[role] };
}
