// Which way imports go inside a package. `biome.json` says which packages may import each other.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The API's features, from the top. A feature imports only those in rows below its own. */
const API_ROWS = [
  ['closing'],
  ['stylists'],
  ['admin', 'discovery', 'exports', 'gst-returns', 'imports', 'releases', 'reports', 'site'],
  ['parties', 'queue', 'waitlist'],
  ['booking', 'client-book', 'notifications', 'referrals', 'reviews'],
  ['calendar', 'day-book', 'deposits', 'pay'],
  ['sales'],
  ['packages', 'prepaid', 'products', 'tax', 'visits'],
  ['salon'],
  ['identity'],
];
const FEATURES = '^api/src/features/';

/** @type {import('dependency-cruiser').IForbiddenRuleType[]} */
const API_RULES = [
  ...API_ROWS.map((row, index) => ({
    name: 'only-lower-features',
    comment: 'To set something off in a higher feature, emit an event and list the reaction in reactions.ts.',
    from: { path: `${FEATURES}(${row.join('|')})/` },
    to: { path: FEATURES, pathNot: `${FEATURES}(${['$1', ...API_ROWS.slice(index + 1).flat()].join('|')})/` },
  })),
  {
    name: 'feature-has-a-row',
    comment: 'Add a new feature to API_ROWS in .dependency-cruiser.js.',
    from: { path: FEATURES, pathNot: `${FEATURES}(${API_ROWS.flat().join('|')})/` },
    to: {},
  },
  {
    name: 'enter-through-index',
    comment: 'Import another feature through its index.ts, and export there what you need.',
    from: { path: '^api/src/(features/[^/]+/|demo/|[^/]+$)' },
    to: { path: FEATURES, pathNot: ['^api/src/$1', `${FEATURES}[^/]+/index\\.ts$`] },
  },
  {
    name: 'wiring-is-on-top',
    comment: 'A feature gets the wiring as an argument, such as `emit`.',
    from: { path: FEATURES },
    to: { path: '^api/src/', pathNot: '^api/src/(features|platform|schedule|vocabulary)/' },
  },
  {
    name: 'foundations-stand-alone',
    comment: 'The platform, the schedule and the vocabulary know nothing of features or of each other.',
    from: { path: '^api/src/(platform|schedule|vocabulary)/' },
    to: { path: '^api/src/', pathNot: '^api/src/$1/' },
  },
  {
    name: 'pure-schedule',
    comment: 'The schedule uses only the contract: no database, clock or environment.',
    from: { path: '^api/src/schedule/' },
    to: { pathNot: ['^api/src/schedule/', '^api/contract/', '@nikhaar/contract'] },
  },
];

/** Each remote lists its own features, from the top, under the same rule. `kit/` is below them all. */
const REMOTE_ROWS = Object.fromEntries(
  readdirSync(import.meta.dirname)
    .filter((name) => name.startsWith('mfe-'))
    .map((name) => {
      const { featureRows } = JSON.parse(
        readFileSync(join(import.meta.dirname, name, 'package.json'), 'utf8'),
      );
      return [name, featureRows.map((/** @type {string} */ row) => row.split(' '))];
    }),
);

/** @type {import('dependency-cruiser').IForbiddenRuleType[]} */
const REMOTE_RULES = [
  ...Object.entries(REMOTE_ROWS).flatMap(([remote, rows]) =>
    [...rows, ['kit']].map((row, index, all) => ({
      name: 'only-lower-folders',
      comment: 'Move what both need to a lower feature or to kit/, which imports no feature.',
      from: { path: `^${remote}/src/(${row.join('|')})/` },
      to: {
        path: `^${remote}/src/`,
        pathNot: `^${remote}/src/(${['$1', ...all.slice(index + 1).flat()].join('|')})/`,
      },
    })),
  ),
  {
    name: 'folder-has-a-row',
    comment:
      'Only routes.ts and navigation.ts stand beside the folders. Add a feature to featureRows in package.json.',
    from: {
      path: '^mfe-[^/]+/src/(?!(routes|navigation)\\.ts$|kit/)',
      pathNot: Object.entries(REMOTE_ROWS).map(
        ([remote, rows]) => `^${remote}/src/(${rows.flat().join('|')})/`,
      ),
    },
    to: {},
  },
];

/** @type {import('dependency-cruiser').IForbiddenRuleType[]} */
const SHARED_UI_RULES = [
  {
    name: 'design-system-stands-alone',
    comment: 'A component that makes a call or knows of salons belongs in shared-ui/src/salon.',
    from: { path: '^shared-ui/src/(?!dashboard/|salon/|data/|singleton/)' },
    to: {
      path: [
        '^shared-ui/src/(dashboard|salon|data|singleton)/',
        '@tanstack/react-query',
        '@nikhaar/shared-ui',
      ],
      // Every component speaks the page's language, which the shell provides.
      pathNot: ['^shared-ui/src/singleton/index\\.ts$', '^@nikhaar/shared-ui/singleton$'],
    },
  },
  {
    name: 'widgets-are-on-top',
    comment: 'The query helpers and the singleton are below the product widgets.',
    from: { path: '^shared-ui/src/(data|singleton)/' },
    to: { path: ['^shared-ui/src/(dashboard|salon)/', '@nikhaar/shared-ui/(dashboard|salon)'] },
  },
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [...API_RULES, ...REMOTE_RULES, ...SHARED_UI_RULES].map((rule) => ({
    ...rule,
    severity: 'error',
  })),
  options: {
    // Tests set up and inspect whatever they need.
    exclude: ['\\.test\\.tsx?$', '/testing/'],
    doNotFollow: ['node_modules', '^api/contract/'],
    // Type imports count too.
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
  },
};
