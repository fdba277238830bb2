import { existsSync } from 'node:fs';
import { evaluate } from './evaluate.js';

/** @import { Mount, NavigationLink } from '../../api/contract/src' */
/** @import { RemoteLink } from '../../shared-ui/src/data/remote-link' */

/**
 * A remote's `navigation.ts` as plain data.
 * @param {string} file
 * @param {Mount[]} mounts
 * @returns {Promise<NavigationLink[]>}
 */
export async function linksOf(file, mounts) {
  if (!existsSync(file)) return [];
  const { navigation, draw, ownerOf, pathOfLink } =
    /** @type {{ navigation: RemoteLink[], draw: (icon: unknown) => string } & typeof import('../../api/contract/src')} */ (
      await evaluate(`
        import { createElement } from 'react';
        import { renderToStaticMarkup } from 'react-dom/server';
        export { ownerOf, pathOfLink } from '@nikhaar/contract';
        export { navigation } from ${JSON.stringify(file)};
        export const draw = (icon) => renderToStaticMarkup(createElement(icon));`)
    );

  return navigation.map(({ icon, ...link }) => {
    const isInDashboard = ['sidebar', 'bottom-bar'].includes(link.place);
    const mayOpen = isInDashboard ? ownerOf([{ mounts }], pathOfLink(link))?.mount.roles : undefined;
    return {
      ...link,
      roles: link.roles ?? mayOpen,
      icon: icon && draw(icon).replace(/^<svg[^>]*>|<\/svg>$/g, ''),
    };
  });
}
