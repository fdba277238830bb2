import { rupees } from '@nikhaar/contract';

export interface Reading<Value> {
  value: Value | undefined;
  error: string | undefined;
}

interface Schema<Value> {
  safeParse: (typed: unknown) => { data?: Value; error?: { issues: { message: string }[] } };
}

/** Reads a field as the server will. */
export function read<Value>(schema: Schema<Value>, typed: unknown): Reading<Value> {
  const { data, error } = schema.safeParse(typed);
  return { value: data, error: error?.issues[0]?.message };
}

/** An amount that may be left empty, and then is 0. One that is refused counts as 0 until it is corrected. */
export function readRupees(typed: unknown, label = 'Amount'): { value: number; error: string | undefined } {
  if (String(typed ?? '').trim() === '') return { value: 0, error: undefined };
  const { value = 0, error } = read(rupees(label), typed);
  return { value, error };
}

/** An amount that must be given. One that is empty or refused is undefined. */
export function typedRupees(typed: unknown): number | undefined {
  return read(rupees('Amount'), typed).value;
}
