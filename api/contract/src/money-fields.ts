import * as z from 'zod/mini';
import { asTyped, line, oneOf, wholeNumber } from './fields';
import { GST_RATES } from './gst';
import { gstinFault, tidyGstin } from './gstin';
import { MONEY_METHODS } from './records/bill';
import { westernDigits } from './text';

/** One crore. It bounds each amount and each bill, so that its paise fit the database's 32-bit columns. */
export const MAX_RUPEES = 10_000_000;

type Typed = z.ZodMiniType<number, number | string>;

/** Whole rupees, also as they are written on a bill: `₹1,500`, `Rs. 500/-`. */
export function rupees(label: string, min = 0): Typed {
  const bare = (input: unknown): unknown =>
    typeof input === 'string' ? input.replace(/^\s*(₹|rs\.?|inr)|\/[-=]\s*$/gi, '') : input;
  return asTyped(bare, wholeNumber(label, { min, max: MAX_RUPEES }));
}

function readPercent(input: unknown): unknown {
  const digits = typeof input === 'string' && /^(\d+(\.\d+)?) ?%?$/.exec(westernDigits(input).trim());
  return digits ? Number(digits[1]) : input;
}

/** From 0 to 100, with at most two decimals: `12.5` or `"12.5%"`. */
export function percent(label: string): Typed {
  const message = `${label} must be from 0 to 100 per cent, with at most two decimals`;
  return asTyped(
    readPercent,
    z.number(message).check(z.minimum(0, message), z.maximum(100, message), z.multipleOf(0.01, message)),
  );
}

export function wholePercent(label: string): Typed {
  const message = `${label} must be a whole number from 0 to 100 per cent`;
  return asTyped(readPercent, z.int(message).check(z.minimum(0, message), z.maximum(100, message)));
}

const NO_RATE = `GST rate must be one of: ${GST_RATES.join(', ')}`;
export const gstRate: Typed = asTyped(readPercent, z.literal([...GST_RATES], NO_RATE));

export const gstin: z.ZodMiniType<string, string> = line('GSTIN', { max: 40 }).check(
  z.overwrite(tidyGstin),
  z.superRefine((value: string, context) => {
    const message = gstinFault(value);
    if (message) context.addIssue({ code: 'custom', message });
  }),
);

export const billPrefix: z.ZodMiniType<string, string> = line('Prefix', { max: 3 }).check(
  z.toUpperCase(),
  // The GST portal refuses a number that starts with a zero.
  z.regex(/^[A-Z1-9][A-Z\d]*$/, 'Prefix must be letters or digits, and not start with 0'),
);

/** An HSN (for goods) or a SAC (for services). Rate lists print them in groups. */
export function taxCode(label: string): z.ZodMiniType<string, string> {
  return asTyped(
    (input) => (typeof input === 'string' ? westernDigits(input).replace(/[\s.]/g, '') : input),
    z.string(`${label} must be text`).check(z.regex(/^(\d\d){2,4}$/, `${label} must be 4, 6 or 8 digits`)),
  );
}

export const moneyMethod = oneOf('Method', MONEY_METHODS);

/** A call that moves money is refused without a key, so that no retry can move it twice. */
export const keyed = z.object({ 'idempotency-key': line('Idempotency-Key', { min: 1, max: 200 }) });

const NOT_A_MONTH = 'Month must be written YYYY-MM, between 2000 and 2199';
export const month = z.string(NOT_A_MONTH).check(z.regex(/^2[01]\d\d-(0[1-9]|1[0-2])$/, NOT_A_MONTH));
