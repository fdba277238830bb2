import { countOwnerVisits, paths } from '@nikhaar/contract';
import { countOf, type RemoteLink } from '@nikhaar/shared-ui/data';
import {
  Banknote,
  BellRing,
  BookUser,
  CalendarDays,
  CalendarRange,
  ChartColumn,
  Columns3,
  CreditCard,
  Gift,
  HandCoins,
  Hourglass,
  House,
  IndianRupee,
  LayoutDashboard,
  Package,
  Percent,
  PiggyBank,
  Plus,
  QrCode,
  ReceiptIndianRupee,
  Scissors,
  Settings,
  Star,
  Store,
  Ticket,
  Users,
  Wallet,
} from 'lucide-react';

const pending = countOf(countOwnerVisits, 'pending');

const side = { place: 'sidebar' } as const;
const money = { ...side, group: 'Money', notForDesks: true };
const salon = { ...side, group: 'Salon', notForDesks: true };
const tab = { place: 'bottom-bar' } as const;

export const navigation: RemoteLink[] = [
  { place: 'header', order: 410, label: 'Dashboard', to: paths.dashboard, group: 'For Business' },
  { place: 'footer', order: 210, label: 'Business Dashboard', to: paths.dashboard, group: 'For Businesses' },

  { ...side, order: 10, label: 'Dashboard', to: paths.dashboard, icon: LayoutDashboard },
  { ...side, order: 20, label: 'Diary', to: paths.diary(), icon: Columns3 },
  { ...side, order: 30, label: 'Appointments', to: paths.ownerVisits, icon: CalendarDays, count: pending },
  { ...side, order: 35, label: 'New Sale', to: paths.newSale(), icon: IndianRupee },
  { ...side, order: 40, label: 'Clients', to: paths.ownerClients, icon: BookUser },
  { ...side, order: 42, label: 'Waitlist', to: paths.waitlist(), icon: Hourglass },
  { ...side, order: 43, label: 'Reminders', to: paths.reminders(), icon: BellRing },
  { ...side, order: 45, label: 'Day Close', to: paths.dayClose(), icon: Wallet },

  { ...money, order: 50, label: 'Sales', to: paths.sales(), icon: ReceiptIndianRupee, notForDesks: false },
  { ...money, order: 51, label: 'Deposits', to: paths.deposits(), icon: PiggyBank, notForDesks: false },
  { ...money, order: 52, label: 'Gift Cards', to: paths.ownerGiftCards, icon: Gift, notForDesks: false },
  { ...money, order: 54, label: 'Month', to: paths.month(), icon: CalendarRange },
  { ...money, order: 55, label: 'Staff Pay', to: paths.teamPay(), icon: Banknote },
  { ...money, order: 56, label: 'Reports', to: paths.reports, icon: ChartColumn },
  { ...money, order: 58, label: 'GST', to: paths.gst(), icon: Percent },
  { ...money, order: 60, label: 'Billing', to: paths.billing, icon: CreditCard },

  { ...salon, order: 70, label: 'Salons', to: paths.ownerSalons, icon: Store },
  { ...salon, order: 80, label: 'Services', to: paths.ownerServices, icon: Scissors },
  { ...salon, order: 85, label: 'Products', to: paths.products(), icon: Package, notForDesks: false },
  { ...salon, order: 87, label: 'Packages', to: paths.ownerPackages, icon: Ticket },
  { ...salon, order: 90, label: 'Team', to: paths.ownerTeam, icon: Users },
  { ...salon, order: 95, label: 'Get Found', to: paths.beingFound, icon: QrCode },
  { ...salon, order: 100, label: 'Reviews', to: paths.ownerReviews, icon: Star },
  { ...salon, order: 110, label: 'Referrals', to: paths.ownerReferrals, icon: HandCoins },
  { ...salon, order: 130, label: 'Settings', to: paths.ownerSettings, icon: Settings, notForDesks: false },

  { ...tab, order: 10, label: 'Today', to: paths.dashboard, icon: House },
  { ...tab, order: 20, label: 'Diary', to: paths.diary(), icon: CalendarDays, count: pending },
  { ...tab, order: 30, label: 'Sale', to: paths.newSale(), icon: Plus, prominent: true },
  { ...tab, order: 40, label: 'Clients', to: paths.ownerClients, icon: Users },
];
