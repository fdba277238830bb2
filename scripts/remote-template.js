import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './stamp.js';

const LIBRARIES = ['@tanstack/react-query', 'lucide-react', 'react', 'react-router', 'styled-components'];

/** @param {object} value */
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/**
 * The files of a new remote, by their path within it.
 * @param {string} name Such as `gift-guide`.
 * @returns {Record<string, string>}
 */
export function filesOfRemote(name) {
  const title = name.replace(/(^|-)(.)/g, (_, gap, letter) => (gap && ' ') + letter.toUpperCase());
  const ranges = JSON.parse(readFileSync(join(ROOT, 'shared-ui/package.json'), 'utf8')).dependencies;
  // Lint keeps a folder named kit below every feature.
  const feature = name === 'kit' ? 'kit-page' : name;

  return {
    'package.json': json({
      name: `@nikhaar/mfe-${name}`,
      description: `The pages under /${name}`,
      version: '0.1.0',
      private: true,
      type: 'module',
      scripts: { build: 'rspack build', check: 'node ../scripts/check.js' },
      dependencies: {
        '@nikhaar/contract': '*',
        '@nikhaar/shared-ui': '*',
        ...Object.fromEntries(LIBRARIES.map((library) => [library, ranges[library]])),
      },
      featureRows: [feature],
    }),

    'tsconfig.json': json({ extends: '../tsconfig.json', include: ['src', 'rspack.config.js'] }),

    'rspack.config.js': `import { remoteBuilds } from '../rspack.base.js';

export default remoteBuilds(import.meta.dirname, [{ prefix: '/${name}' }]);
`,

    'src/routes.ts': `import type { RemoteRoute } from '@nikhaar/shared-ui/data';

export const routes: RemoteRoute[] = [
  {
    id: '${name}-page',
    path: '/${name}',
    sitemap: ['/${name}'],
    lazy: () => import(/* webpackChunkName: "${name}-page" */ './${feature}/${name}-page'),
  },
];
`,

    'src/navigation.ts': `import type { RemoteLink } from '@nikhaar/shared-ui/data';

export const navigation: RemoteLink[] = [{ place: 'header', order: 450, label: '${title}', to: '/${name}' }];
`,

    [`src/${feature}/${name}-page.tsx`]: `import { paths } from '@nikhaar/contract';
import { ButtonLink, Container, PageHeader, size } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Page = styled(Container)\`
  padding-block: \${size.section};
\`;

export function Component(): ReactNode {
  return (
    <Page>
      <PageMeta title="${title}" canonical="/${name}" />
      <PageHeader title="${title}" />
      <ButtonLink to={paths.findSalons()}>Find Salons</ButtonLink>
    </Page>
  );
}
`,

    [`src/${feature}/${name}-page.test.tsx`]: `import { find, follow, seeAddress, usePages } from '@nikhaar/shell/testing';
import { it } from 'vitest';
import { routes } from '../routes';

const { open } = usePages(routes);

it('shows its heading, and leads on to the salons', async () => {
  await open('/${name}');
  await find('heading', '${title}');
  await follow('Find Salons');
  await seeAddress('/find-salons');
});
`,
  };
}
