import { parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import { tooNewInCss } from './check-css.js';
import { HARMLESS } from './oldest.js';
import { PATTERNS, TOO_NEW } from './too-new.js';

/** @import { AnyNode } from 'acorn' */
/** @typedef {{ feature: string, at: number }} Use */

/** The oldest browsers have all of this edition's syntax, except static blocks and what `PATTERNS` finds. */
const EDITION = 2022;

/** Tells `CSS` and `Object` from the short names that the minifier gives. */
const IS_GLOBAL = /^[A-Z]\w\w/;

const LOOKS_LIKE_CSS = /[a-z]:[^;]+;/;

/**
 * @param {AnyNode | null | undefined} node
 * @returns {string | undefined}
 */
function textOf(node) {
  if (node?.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('0');
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

/**
 * Whether code only asks if something is there, as in `typeof x`, `x && …`, `if (x)` and `x?.()`.
 * @param {AnyNode} node
 * @param {AnyNode | undefined} parent
 * @returns {boolean}
 */
function isAskedFor(node, parent) {
  if (!parent) return false;
  if ('optional' in parent) return parent.optional;
  return 'test' in parent ? parent.test === node : /^(Unary|Logical|Chain)Expression$/.test(parent.type);
}

/**
 * @param {AnyNode} program
 * @returns {Use[]}
 */
function usesIn(program) {
  /** @type {Use[]} */
  const uses = [];
  /** The names that the script asks for before it uses them, or defines itself. */
  const provided = new Set();
  /** @type {(node: AnyNode, ...features: string[]) => unknown} */
  const note = ({ start }, ...features) => uses.push(...features.map((feature) => ({ feature, at: start })));

  /** @type {(node: AnyNode, text: string) => void} */
  const readText = (node, text) => {
    note(node, ...PATTERNS.regex.filter(({ pattern }) => pattern.test(text)).map(({ name }) => name));
    if (textOf(node) !== undefined && LOOKS_LIKE_CSS.test(text)) note(node, ...tooNewInCss(text));
  };

  ancestor(program, {
    StaticBlock: (node) => note(node, 'a static block'),
    TemplateLiteral: (node) => readText(node, textOf(node) ?? ''),
    Literal(node, _, path) {
      if (path.at(-2)?.type !== 'ArrayExpression') readText(node, node.regex?.pattern ?? textOf(node) ?? '');
    },
    // A styled component's template is compiled into a list of its pieces.
    ArrayExpression(node) {
      const css = node.elements.map(textOf).join('0');
      if (LOOKS_LIKE_CSS.test(css)) note(node, ...tooNewInCss(css));
    },
    BinaryExpression: ({ operator, left }) => operator === 'in' && provided.add(textOf(left)),
    Identifier(node, _, path) {
      if (isAskedFor(node, path.at(-2))) provided.add(node.name);
      else if (TOO_NEW.globals.has(node.name)) note(node, node.name);
    },
    MemberExpression(node, _, path) {
      const { object, property, computed } = node;
      if (computed || property.type !== 'Identifier') return;
      const parent = path.at(-2);
      const owner = object.type === 'Identifier' ? object.name : '';
      const isCalled = parent?.type === 'CallExpression' && parent.callee === node;
      if (isAskedFor(node, parent) || (parent?.type === 'AssignmentExpression' && parent.left === node))
        provided.add(property.name);
      else if (TOO_NEW.statics.has(`${owner}.${property.name}`)) note(property, `${owner}.${property.name}`);
      else if (/^(window|globalThis)$/.test(owner) && TOO_NEW.globals.has(property.name))
        note(property, property.name);
      else if (isCalled && !IS_GLOBAL.test(owner) && TOO_NEW.methods.has(property.name))
        note(property, property.name);
    },
    MethodDefinition: ({ key }) => key.type === 'Identifier' && provided.add(key.name),
    Property({ key, value }, _, path) {
      if (key.type !== 'Identifier') return;
      if (/Function/.test(value.type)) provided.add(key.name);
      const call = path.at(-3);
      const isProp = call?.type === 'CallExpression' && call.arguments[1] === path.at(-2);
      if (isProp && TOO_NEW.attributes.has(key.name.toLowerCase())) note(key, `the attribute ${key.name}`);
    },
  });
  return uses.filter(({ feature }) => !provided.has(feature.split('.').at(-1)));
}

/**
 * What a built script needs that the oldest browsers lack, each with the code around its first use.
 * @param {string} script
 * @returns {string[]}
 */
export function tooNewInScript(script) {
  /** @type {Use[]} */
  let uses;
  try {
    uses = usesIn(parse(script, { ecmaVersion: EDITION }));
  } catch (error) {
    if (!(error instanceof SyntaxError && 'pos' in error)) throw error;
    uses = [{ feature: `syntax newer than ES${EDITION}`, at: Number(error.pos) }];
  }
  return uses
    .filter(
      ({ feature }, index) =>
        !(feature in HARMLESS) && uses.findIndex((use) => use.feature === feature) === index,
    )
    .map(({ feature, at }) => `${feature}, near: ${script.slice(Math.max(0, at - 40), at + 80)}`);
}
