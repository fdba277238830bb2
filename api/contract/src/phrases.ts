/** A message taken apart, so that a page can say it in another language. */
export interface Phrase {
  /** Its key in the catalogues: the English, with a `{placeholder}` for each value. */
  id: string;
  values: Record<string, string | number>;
}

/** Phrases by the English message that each comes to. A message without values is its own id, and is not listed. */
export type Phrases = Record<string, Phrase>;

/** zod carries only strings. Schemas are fixed, so this holds no more than their messages. */
const FIELD_PHRASES = new Map<string, Phrase>();

/** The English message of a field's rule. `fieldPhraseOf` takes it apart again. */
export function fieldMessage(id: string, values: Phrase['values']): string {
  const message = id.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  FIELD_PHRASES.set(message, { id, values });
  return message;
}

export function fieldPhraseOf(message: string): Phrase | undefined {
  return FIELD_PHRASES.get(message);
}
