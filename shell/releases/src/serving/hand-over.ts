import { covers, pathOfLink } from '@nikhaar/contract';
import type { Release } from '../release';

/**
 * Takes from each release the prefixes that another of them has taken over, with the links that lead there.
 * It goes by the versions that one visitor gets, so a prefix can be handed over by a preview or a canary.
 */
export function afterHandOvers(releases: Release[]): Release[] {
  const all = releases.flatMap(({ mounts }) => mounts);
  return releases.map((release) => {
    const taken = all.filter(({ takenFrom }) => takenFrom === release.name);
    if (taken.length === 0) return release;
    return {
      ...release,
      mounts: release.mounts.filter(({ prefix }) => !taken.some((mount) => mount.prefix === prefix)),
      links: release.links.filter((link) => !taken.some(({ prefix }) => covers(prefix, pathOfLink(link)))),
    };
  });
}
