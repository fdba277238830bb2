import { ROLES, remoteName } from '@nikhaar/contract';
import * as z from 'zod/mini';
import { messageOf, ReleaseError } from '../store';

export const MANIFEST_FILE = 'manifest.json';

const notice = z.object({ title: z.string(), text: z.string() });

const mount = z.object({
  // Paths are compared in lower case, so any other prefix would own nothing.
  prefix: z.string().check(z.regex(/^\/$|^(\/[a-z\d-]+)+$/, 'must be a lower-case path such as /offers')),
  roles: z.optional(z.array(z.enum(ROLES, `must be one of ${ROLES.join(', ')}`))),
  frame: z.optional(z.literal('dashboard')),
  notices: z.optional(z.object({ signedOut: notice, wrongRole: notice })),
});

const manifest = z.object({
  name: remoteName,
  mounts: z.array(mount).check(z.minLength(1, 'must name at least one prefix')),
  entry: z.string(),
  /** The files behind each named chunk. */
  chunks: z.record(z.string(), z.array(z.string())),
  /** What it takes from the shell: for each shared library, the versions that will do and the names imported. */
  needs: z.record(z.string(), z.object({ range: z.string(), imports: z.array(z.string()) })),
});

/** What a remote's build says about itself. */
export type Manifest = z.output<typeof manifest>;

export function parseManifest(content: Buffer | null | undefined, place: string): Manifest {
  if (!content) throw new ReleaseError(`${place} has no ${MANIFEST_FILE}.`);
  try {
    return manifest.parse(JSON.parse(content.toString()));
  } catch (error) {
    const reason =
      error instanceof z.core.$ZodError
        ? error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; ')
        : messageOf(error);
    throw new ReleaseError(`The ${MANIFEST_FILE} of ${place} is not a remote's (${reason}).`);
  }
}
