import { PATTERNS, TOO_NEW } from './too-new.js';

const SUPPORTS_BLOCK = /@supports[^{]*\{(?:[^{}]|\{[^{}]*\})*\}/g;
const DECLARATION = /(?:^|[;{}])\s*([a-z-]+)\s*:([^;{}]+)(?=;)/g;

/** A declaration that follows the same property or its `-webkit-` twin, on which an old browser falls back. */
const WITH_FALLBACK = /(?<![a-z-])((?:-webkit-)?([a-z-]+)\s*:[^;{}]+;)\s*\2\s*:[^;{}]+;/g;

/**
 * @param {string} css
 * @param {RegExp} pattern Captures a name.
 * @param {Set<string>} names
 * @returns {string[]}
 */
function matches(css, pattern, names) {
  return [...css.matchAll(pattern)].filter(([, name = '']) => names.has(name)).map(([found]) => found);
}

/**
 * What some CSS needs that the oldest browsers lack. Whatever has a fallback or an `@supports` around it is fine.
 * @param {string} source
 * @returns {string[]}
 */
export function tooNewInCss(source) {
  const css = source.replace(SUPPORTS_BLOCK, '').replace(WITH_FALLBACK, '$1');
  const declared = [...css.matchAll(DECLARATION)].flatMap(([, property = '', value = '']) => {
    if (TOO_NEW.cssProperties.has(property)) return property;
    const keywords = value.split(/[\s,]+/).map((word) => `${property}:${word}`);
    return [
      ...keywords.filter((each) => TOO_NEW.cssValues.has(each)),
      ...matches(value, /([a-z-]+)(?=\()/g, TOO_NEW.cssFunctions),
    ];
  });
  const selectors = [...css.matchAll(/(?:^|[;{}])([^;{}@]*)(?=\{)/g)].map(([, selector]) => selector).join();
  return [
    ...declared,
    ...matches(selectors, /:([a-z-]+)/g, TOO_NEW.cssSelectors),
    ...matches(css, /@([a-z-]+)/g, TOO_NEW.cssRules),
    ...PATTERNS.css.filter(({ pattern }) => pattern.test(css)).map(({ name }) => name),
  ];
}
