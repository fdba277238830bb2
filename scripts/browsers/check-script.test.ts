import { globalCss } from '@nikhaar/shared-ui';
import { expect, test } from 'vitest';
import { tooNewInCss } from './check-css.js';
import { tooNewInScript } from './check-script.js';
import { HARMLESS } from './oldest.js';

const featuresIn = (script) => tooNewInScript(script).map((problem) => problem.split(', near')[0]);

test.each([
  ['a.toSorted()', 'toSorted'],
  ['a?.with(0, 1)', 'with'],
  ['form.requestSubmit()', 'requestSubmit'],
  ['Object.groupBy(a, b)', 'Object.groupBy'],
  ['AbortSignal.timeout(5)', 'AbortSignal.timeout'],
  ['new OffscreenCanvas(1, 1)', 'OffscreenCanvas'],
  ['window.requestIdleCallback(a)', 'requestIdleCallback'],
  ['/(?<=a)b/.test(c)', 'a lookbehind'],
  ['RegExp("(?<!a)b")', 'a lookbehind'],
  ['/[a--b]/v', 'syntax newer than ES2022'],
  ['class A { static {} }', 'a static block'],
  ['jsx("div", { popover: "auto" })', 'the attribute popover'],
  ['css(["color:", ";&:has(:checked){color:red;}"])', ':has'],
  ['css(["translate:0 ", "px;"])', 'translate'],
  ['css(["height:calc(100dvh - ", ");"])', 'a dynamic, small or large viewport unit'],
  ['css(["overflow:clip;"])', 'overflow:clip'],
  ['css(["color:color-mix(in srgb,", ",red);"])', 'color-mix'],
  ['css(["@container (min-width:5px){color:red;}"])', '@container'],
  ['css(["user-select:none;"])', 'user-select'],
])('%s is too new', (script, feature) => {
  expect(featuresIn(script)).toEqual([feature]);
});

test.each([
  'a.at(-1), a.findLast(b), Object.hasOwn(a, b), structuredClone(a), CSS.escape(a)',
  'class A { #a = 1; b() { this.#a ??= /(?<year>\\d+)/ } }',
  'input.showPicker?.()',
  'typeof requestIdleCallback === "function" && requestIdleCallback(a)',
  '"startViewTransition" in document && document.startViewTransition(a)',
  'css(["height:100vh;height:100dvh;-webkit-user-select:none;user-select:none;"])',
  'css(["@supports selector(:has(*)){a:has(b){color:", ";}}"])',
])('%s is fine', (script) => {
  expect(featuresIn(script)).toEqual([]);
});

test('the styles that the server puts in every page, which are in no bundle, are fine', () => {
  expect(tooNewInCss(globalCss).filter((feature) => !(feature in HARMLESS))).toEqual([]);
});
