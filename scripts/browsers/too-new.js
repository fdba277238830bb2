// What the oldest browsers lack, by MDN's compatibility data.

import { createRequire } from 'node:module';
import { OLDEST } from './oldest.js';

/** @import { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data/types' */
/** @typedef {[name: string, feature: Identifier]} Entry */

/** @type {CompatData} */
const { api, css, html, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** @type {[BrowserName, string][]} */
const BROWSERS = [
  ['chrome_android', OLDEST.chrome],
  ['webview_android', OLDEST.chrome],
  ['safari_ios', OLDEST.ios],
];

/** The interfaces whose methods count. With all of them, nearly every verb would be some new interface's method. */
const EVERYDAY =
  /^(Window|Document|Node|Element|HTML\w*Element|Navigator|Event\w*|Request|Response|Headers|Blob|File|FormData|URL\w*|Abort\w+|Crypto)$/;

/**
 * @param {Identifier} feature
 * @returns {boolean}
 */
function isSupported({ __compat }) {
  return BROWSERS.every(([browser, oldest]) =>
    [__compat?.support[browser] ?? []]
      .flat()
      .some(({ version_added: added, version_removed: removed, ...how }) => {
        /** @param {string} version */
        const isReached = (version) =>
          version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;
        const isPlain = !how.prefix && !how.alternative_name && !how.flags;
        return isPlain && added && isReached(added) && !(removed && isReached(removed));
      }),
  );
}

/**
 * What is on its way out or belongs to one maker is not too new, and its name is often an everyday word.
 * @param {Identifier} feature
 * @returns {boolean}
 */
function isStandard({ __compat }) {
  return Boolean(__compat?.status?.standard_track && !__compat.status.deprecated);
}

/**
 * @param {Identifier | undefined} group
 * @returns {Entry[]}
 */
function entriesOf(group) {
  return /** @type {Entry[]} */ (Object.entries(group ?? {}).filter(([name]) => name !== '__compat'));
}

/**
 * The names that no supported feature among these has.
 * @param {Entry[]} entries
 * @returns {Set<string>}
 */
function lacking(entries) {
  const known = new Set(entries.filter(([, feature]) => isSupported(feature)).map(([name]) => name));
  return new Set(
    entries.filter(([name, feature]) => isStandard(feature) && !known.has(name)).map(([name]) => name),
  );
}

/**
 * Each child of each entry, under a name made of both.
 * @param {Entry[]} entries
 * @param {(parent: string, child: string) => string} nameOf
 * @returns {Entry[]}
 */
function childrenOf(entries, nameOf) {
  return entries.flatMap(([parent, group]) =>
    entriesOf(group).map(([child, feature]) => /** @type {Entry} */ ([nameOf(parent, child), feature])),
  );
}

const builtIns = entriesOf(javascript.builtins);
const interfaces = entriesOf(api);
const everyday = [
  ...builtIns,
  ...interfaces.filter(([name, feature]) => EVERYDAY.test(name) && isSupported(feature)),
];
const properties = entriesOf(css.properties);
const types = entriesOf(css.types);

/** @type {Record<string, string>} */
const OWNERS = { Navigator: 'navigator', Document: 'document', Crypto: 'crypto' };

export const TOO_NEW = {
  /** Like `CompressionStream` and `requestIdleCallback`. */
  globals: lacking([...builtIns, ...interfaces, ...entriesOf(api.Window)]),
  /** Like `Object.groupBy` and `navigator.userActivation`. */
  statics: lacking(
    childrenOf(
      [...builtIns, ...interfaces],
      (owner, name) => `${OWNERS[owner] ?? owner}.${name.replace('_static', '')}`,
    ),
  ),
  /** Like `toSorted`. A bundle has no types, so a name that something older also has cannot count. */
  methods: lacking([
    ...childrenOf(everyday, (_, name) => name),
    ...childrenOf(entriesOf(javascript.builtins?.Intl), (_, name) => name).filter(([, each]) =>
      isSupported(each),
    ),
  ]),
  /** Like `Array.toSorted`, for a test to take out of a newer browser. */
  members: lacking(childrenOf(everyday, (owner, name) => `${owner}.${name.replace('_static', '')}`)),
  /** Like `popover`, in lower case. */
  attributes: lacking([
    ...entriesOf(html.global_attributes),
    ...childrenOf(
      entriesOf(html.elements).filter(([, element]) => isSupported(element)),
      (_, name) => name,
    ),
  ]),
  /** Like `translate`. */
  cssProperties: lacking(properties),
  /** Like `overflow:clip`. */
  cssValues: lacking(childrenOf(properties, (property, value) => `${property}:${value}`)),
  /** Like `color-mix`. */
  cssFunctions: lacking([...types, ...childrenOf(types, (_, name) => name)]),
  /** Like `has`. */
  cssSelectors: lacking(entriesOf(css.selectors)),
  /** Like `container`. */
  cssRules: lacking(entriesOf(css['at-rules'])),
};

/** What the data names by no word that stands in the code, with a pattern that finds it. */
export const PATTERNS = {
  regex: tooNewOf({
    'a lookbehind': [/\(\?<[=!]/, javascript.regular_expressions?.lookbehind_assertion],
    'a modifier group': [/\(\?(?:[ims]+-?|-[ims])[ims]*:/, javascript.regular_expressions?.modifier],
  }),
  css: tooNewOf({
    'a dynamic, small or large viewport unit': [
      /\d[dsl]v(?:[hwib]|min|max)\b/,
      css.types?.length?.viewport_percentage_units_dynamic,
    ],
    'a container unit': [/\dcq(?:[hwib]|min|max)\b/, css.types?.length?.container_query_length_units],
    'the unit lh': [/\dr?lh\b/, css.types?.length?.lh],
    'a range in @media': [/@media[^{]*[<>]/, css['at-rules']?.media?.range_syntax],
  }),
};

/**
 * @param {Record<string, [RegExp, Identifier | undefined]>} features
 * @returns {{ name: string, pattern: RegExp }[]}
 */
function tooNewOf(features) {
  return Object.entries(features).flatMap(([name, [pattern, feature]]) => {
    if (!feature) throw new Error(`The compatibility data no longer has ${name} where it was.`);
    return isSupported(feature) ? [] : { name, pattern };
  });
}
