import type { Role } from './call';
import type { Subject } from './subjects';

export const LINK_PLACES = ['header', 'footer', 'sidebar', 'bottom-bar'] as const;
export type LinkPlace = (typeof LINK_PLACES)[number];

/** A number beside a link: one field of a call's answer. */
export interface LinkCount {
  path: string;
  query?: Record<string, string | number | boolean>;
  field: string;
  paged?: boolean;
  reads: readonly Subject[];
  /** Who may make the call. Without it, everybody. */
  roles?: readonly Role[];
}

/** A remote's link in the shell's frames. It is data in the manifest, so showing it loads none of the remote's code. */
export interface NavigationLink {
  place: LinkPlace;
  label: string;
  /** An address of the remote's own. */
  to: string;
  /** All remotes' links in one place are sorted by this. A group stands where its first link does. */
  order: number;
  /** The header's menu, the footer's column or the sidebar's block. A footer link without one goes in the small print. */
  group?: string;
  /** Who sees it. By default everybody does in the header and footer, and elsewhere whoever may open the page. */
  roles?: readonly (Role | 'visitor')[];
  /** Hides it in the sidebar and the bottom bar from a login that only works front desks. */
  notForDesks?: boolean;
  /** Fills its tab in the bottom bar with plum, as the main action. */
  prominent?: boolean;
  /** The shapes inside a 24 px SVG, for the sidebar and the bottom bar. */
  icon?: string;
  count?: LinkCount;
}

/** A link's address without its query and fragment. */
export function pathOfLink({ to }: Pick<NavigationLink, 'to'>): string {
  return to.replace(/[?#].*/, '');
}
