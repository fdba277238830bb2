import { inTurns } from '../db/batches';

/**
 * An object as JSON, with its long lists written a batch at a time, so that a large answer keeps nobody waiting.
 * With `indent`, it is laid out for people to read.
 */
export async function jsonInTurns(answer: object, indent = ''): Promise<Buffer> {
  const pieces: Buffer[] = [];
  const add = (text: string): number => pieces.push(Buffer.from(text));
  // Each value is written inside an object, which gives it the right depth, and is then cut out of it.
  const member = (name: string, value: unknown): string =>
    JSON.stringify({ [name]: value }, null, indent)
      .slice(1, -1)
      .trimEnd();

  for (const [name, value] of Object.entries(answer).filter(([, each]) => each !== undefined)) {
    if (pieces.length > 0) add(',');
    if (!Array.isArray(value) || value.length === 0) {
      add(member(name, value));
      continue;
    }
    const opening = member(name, []).slice(0, -1);
    let gap = opening;
    for await (const batch of inTurns(value)) {
      add(gap + member(name, batch).slice(opening.length, -1).trimEnd());
      gap = ',';
    }
    add(indent ? `\n${indent}]` : ']');
  }
  return Buffer.concat([Buffer.from('{'), ...pieces, Buffer.from(indent ? '\n}' : '}')]);
}
