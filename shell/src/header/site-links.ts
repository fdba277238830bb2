import { paths } from '@nikhaar/contract';

export interface SiteLink {
  label: string;
  to: string;
  /** The start of the paths on which the item is highlighted, when that is not `to`. */
  section?: string;
  items?: { label: string; to: string }[];
}

export const SITE_LINKS: readonly SiteLink[] = [
  { label: 'Home', to: paths.home },
  {
    label: 'About Us',
    to: paths.ourStory,
    section: '/about',
    items: [
      { label: 'Our Story', to: paths.ourStory },
      { label: 'Careers', to: paths.careers },
      { label: 'Press', to: paths.press },
    ],
  },
  { label: 'Find Salons', to: paths.findSalons() },
  {
    label: 'For Business',
    to: paths.business,
    items: [
      { label: 'List Your Salon', to: paths.business },
      { label: 'Dashboard', to: paths.dashboard },
      { label: 'Pricing', to: paths.pricing },
      { label: 'Success Stories', to: paths.successStories },
      { label: 'Resources', to: paths.resources },
    ],
  },
  { label: 'Contact', to: paths.contact },
];

export function isCurrent({ to, section = to }: SiteLink, pathname: string): boolean {
  return section === paths.home ? pathname === section : pathname.startsWith(section);
}
