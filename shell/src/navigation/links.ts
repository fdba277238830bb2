import { type LinkPlace, type NavigationLink, pathOfLink, paths, type Registry } from '@nikhaar/contract';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { createContext, useContext } from 'react';

export const RegistryContext = createContext<Registry>([]);

/** The links that the remotes have declared for a place, and that this visitor may see, in order. */
export function useLinks(place: LinkPlace): NavigationLink[] {
  const role = useSession().user?.role ?? 'visitor';
  return useContext(RegistryContext)
    .flatMap(({ links }) => links)
    .filter((link) => link.place === place && (link.roles?.includes(role) ?? true))
    .sort((a, b) => a.order - b.order);
}

/** A link that stands alone, or a group with its links. */
export interface Entry {
  link: NavigationLink;
  group?: { label: string; links: NavigationLink[] };
}

/** Each group stands where its first link does. */
export function entriesOf(links: NavigationLink[]): Entry[] {
  return links.flatMap((link): Entry | [] => {
    if (!link.group) return { link };
    const members = links.filter(({ group }) => group === link.group);
    return members[0] === link ? { link, group: { label: link.group, links: members } } : [];
  });
}

export function isCurrent({ link, group }: Entry, pathname: string): boolean {
  return (group?.links ?? [link])
    .map(pathOfLink)
    .some((path) => (path === paths.home ? pathname === path : pathname.startsWith(path)));
}
