import * as z from 'zod/mini';
import { fieldMessage } from './phrases';
import { tidyLine, tidyParagraphs, westernDigits } from './text';

/** The largest id that fits the database's signed 32-bit columns. */
const MAX_ID = 2_147_483_647;

type Text = z.ZodMiniString<string>;
type WholeNumber = z.ZodMiniType<number, number | string>;

interface TextRule {
  min?: number;
  max: number;
  /** Shown when the text is missing or shorter than `min`. */
  tooShort?: string;
}

interface NumberRule {
  min: number;
  max: number;
  tooSmall?: string;
}

function text(label: string, { min = 0, max, tooShort }: TextRule, tidy: (value: string) => string): Text {
  const missing = tooShort ?? fieldMessage('{label} is required', { label });
  const error = ({ input }: { input?: unknown }): string =>
    input == null ? missing : fieldMessage('{label} must be text', { label });
  return z
    .string({ error })
    .check(
      z.overwrite(tidy),
      z.minLength(min, missing),
      z.maxLength(max, fieldMessage('{label} must be at most {max} characters', { label, max })),
    );
}

export function line(label: string, rule: TextRule): Text {
  return text(label, rule, tidyLine);
}

export function paragraphs(label: string, rule: TextRule): Text {
  return text(label, rule, tidyParagraphs);
}

/** Reads an input through `read` before the schema checks it. `Input` is what clients may send. */
export function asTyped<Input, Output>(
  read: (input: unknown) => unknown,
  schema: z.ZodMiniType<Output>,
): z.ZodMiniType<Output, Input> {
  return z.pipe(z.transform<Input, unknown>(read), schema);
}

/** A field that may be left out, and that `null` or blank text clears. */
export function clearable<Output, Input>(
  schema: z.ZodMiniType<Output, Input>,
): z.ZodMiniOptional<z.ZodMiniType<Output | null, Input | null>> {
  const blankToNull = (input: unknown): unknown =>
    typeof input === 'string' && !tidyLine(input) ? null : input;
  return z.optional(asTyped<Input | null, Output | null>(blankToNull, z.nullable(schema)));
}

function readNumber(input: unknown): unknown {
  if (typeof input !== 'string') return input;
  const digits = westernDigits(input).trim();
  return /^-?(\d+|\d{1,3}(,\d{2,3})*,\d{3})(\.\d+)?$/.test(digits)
    ? Number(digits.replaceAll(',', ''))
    : input;
}

/** An integer, sent as a number or as its digits (`"1,500"`). */
export function wholeNumber(label: string, { min, max, tooSmall }: NumberRule): WholeNumber {
  const error = ({ input }: { input?: unknown }): string =>
    input == null || input === ''
      ? (tooSmall ?? fieldMessage('{label} is required', { label }))
      : fieldMessage('{label} must be a whole number', { label });
  const bounded = z
    .int({ error })
    .check(
      z.minimum(min, tooSmall ?? fieldMessage('{label} must be at least {min}', { label, min })),
      z.maximum(max, fieldMessage('{label} must be at most {max}', { label, max })),
    );
  return asTyped(readNumber, bounded);
}

export function id(label: string, missing?: string): WholeNumber {
  return wholeNumber(label, { min: 1, max: MAX_ID, tooSmall: missing });
}

export function oneOf<const Values extends readonly string[]>(
  label: string,
  values: Values,
): z.ZodMiniEnum<{ [Value in Values[number]]: Value }> {
  return z.enum(
    values,
    fieldMessage('{label} must be one of: {values}', { label, values: values.join(', ') }),
  );
}

export function flag(label: string): z.ZodMiniBoolean<boolean> {
  return z.boolean(fieldMessage('{label} must be true or false', { label }));
}

export function listOf<Item extends z.ZodMiniType>(
  label: string,
  item: Item,
  max: number,
): z.ZodMiniArray<Item> {
  return z
    .array(item, fieldMessage('{label} must be a list', { label }))
    .check(z.maxLength(max, fieldMessage('{label} can hold at most {max}', { label, max })));
}

export const byId = z.object({ id: id('The id') });

export const DEFAULT_PER_PAGE = 24;

export const paging = {
  page: z._default(wholeNumber('Page', { min: 1, max: 100_000 }), 1),
  per_page: z._default(wholeNumber('Per page', { min: 1, max: 100 }), DEFAULT_PER_PAGE),
};

/** Saves over a clash. Given the message that named it, it covers that clash and no later one. */
export const override = z.optional(
  z.union(
    [z.boolean(), z.string().check(z.maxLength(2000))],
    'Override must be true, or the message that named the clash',
  ),
);
export type Override = z.output<typeof override>;

/** The header with which a call that creates something can be sent again without creating it twice. */
export const retryable = z.object({ 'idempotency-key': z.optional(line('Idempotency-Key', { max: 200 })) });
