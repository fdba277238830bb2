import { readFileSync } from 'node:fs';
import { type Content, content } from '@nikhaar/contract';
import * as z from 'zod';

function readContent(file: string, context: z.RefinementCtx): Content {
  function refuse(problem: string): never {
    context.addIssue(`(${file}) ${problem.replace(/\s+/g, ' ')}`);
    return z.NEVER;
  }

  let json: unknown;
  try {
    // Some Windows editors begin a file with a byte order mark, which is not JSON.
    json = JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return refuse(code ? `cannot be read: ${code}` : `is not JSON: ${message}`);
  }

  const result = content.safeParse(json);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) =>
    `${z.core.toDotPath(path)} ${message}`.trim(),
  );
  return refuse(problems.join(', '));
}

/** The setting that names the content file, read as the file's content. Without it the content is empty. */
export const contentFile = z.string().transform(readContent).default(content.parse({}));
