import type { z } from 'zod';

export type Schema = z.core.JSONSchema.BaseSchema;
type Given = Schema | boolean | undefined;

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;

/** A schema as a list of alternatives, each with at most one type. */
function branchesOf(given: Given): Schema[] {
  const schema = typeof given === 'object' ? given : {};
  const union = schema.anyOf ?? schema.oneOf;
  if (union) return union.flatMap(branchesOf);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

function valuesOf(schema: Schema): unknown[] | undefined {
  return 'const' in schema ? [schema.const] : schema.enum;
}

function fitsType(value: Schema, into: Schema): boolean {
  return !into.type || into.type === value.type || (into.type === 'number' && value.type === 'integer');
}

function narrowedLimits(before: Schema, now: Schema, at: string): string[] {
  const limit = (schema: Schema, name: string, none: number): number => Number(schema[name] ?? none);
  const tighter = [
    ...LOWER_BOUNDS.filter((name) => limit(now, name, -Infinity) > limit(before, name, -Infinity)),
    ...UPPER_BOUNDS.filter((name) => limit(now, name, Infinity) < limit(before, name, Infinity)),
    ...(['pattern', 'format'] as const).filter((name) => now[name] && now[name] !== before[name]),
  ];
  const allowed = valuesOf(now);
  const refused = allowed
    ? (valuesOf(before) ?? ['any value']).filter((each) => !allowed.includes(each))
    : [];
  return [
    ...tighter.map((name) => `${at} has a stricter ${name}`),
    ...refused.map((value) => `${at} no longer accepts ${value}`),
  ];
}

type Compare = (before: Given, now: Given, at: string) => string[];

function partBreaks(before: Schema, now: Schema, at: string, compare: Compare): string[] {
  const fields = Object.entries(before.properties ?? {}).flatMap(([name, field]) =>
    now.properties?.[name] ? compare(field, now.properties[name], `${at}.${name}`) : `${at}.${name} is gone`,
  );
  const members = (['items', 'additionalProperties'] as const).flatMap((part) =>
    before[part] ? compare(before[part] as Given, now[part] as Given, `${at}[]`) : [],
  );
  return [...fields, ...members];
}

/** The breaks against whichever of the alternatives fits best. */
function fewest(alternatives: string[][], withNone: string): string[] {
  return alternatives.toSorted((a, b) => a.length - b.length)[0] ?? [withNone];
}

/** What a released client may send, and the server would now refuse or ignore. */
export function inputBreaks(released: Given, current: Given, at: string): string[] {
  return branchesOf(released).flatMap((before) => {
    const alternatives = branchesOf(current)
      .filter((now) => fitsType(before, now))
      .map((now) => [
        ...narrowedLimits(before, now, at),
        ...partBreaks(before, now, at, inputBreaks),
        ...(now.required ?? []).flatMap((name) =>
          before.required?.includes(name) ? [] : `${at}.${name} is newly required`,
        ),
      ]);
    return fewest(alternatives, `${at} no longer accepts ${before.type ?? 'any type'}`);
  });
}

/** What a released client may read, and the server would now leave out or give as another type. */
export function outputBreaks(released: Given, current: Given, at: string): string[] {
  return branchesOf(current).flatMap((now) => {
    const alternatives = branchesOf(released)
      .filter((before) => fitsType(now, before))
      .map((before) => [
        ...partBreaks(before, now, at, outputBreaks),
        ...(before.required ?? []).flatMap((name) =>
          now.properties?.[name] && !now.required?.includes(name) ? `${at}.${name} may now be missing` : [],
        ),
      ]);
    return fewest(alternatives, `${at} may now be ${now.type ?? 'any type'}`);
  });
}
