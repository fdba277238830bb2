import {
  callFields,
  LINK_PLACES,
  type LinkCount,
  type NavigationLink,
  ownerOf,
  pathOfLink,
  ROLES,
  remoteName,
} from '@nikhaar/contract';
import * as z from 'zod/mini';
import { messageOf, ReleaseError } from '../store';
import FIRST_LINKS from './first-links.json';

export const MANIFEST_FILE = 'manifest.json';

const SOURCES = 'Its mounts come from rspack.config.js, and its links from src/navigation.ts.';

const notice = z.object({ title: z.string(), text: z.string() });

const mount = z.object({
  // Paths are compared in lower case, so any other prefix would own nothing.
  prefix: z.string().check(z.regex(/^\/$|^(\/[a-z\d-]+)+$/, 'must be a lower-case path such as /offers')),
  roles: z.optional(z.array(z.enum(ROLES, `must be one of ${ROLES.join(', ')}`))),
  frame: z.optional(z.literal('dashboard')),
  notices: z.optional(z.object({ signedOut: notice, wrongRole: notice })),
  takenFrom: z.optional(remoteName),
});

const count = z.object({
  path: z.string().check(z.startsWith('/api/')),
  query: z.optional(z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]))),
  field: z.string(),
  paged: z.optional(z.boolean()),
  // A remote may know of subjects that are newer than this shell.
  reads: z.array(z.custom<LinkCount['reads'][number]>((subject) => typeof subject === 'string')),
  roles: z.optional(z.array(z.enum(ROLES))),
});

const link = z.object({
  place: z.enum(LINK_PLACES, `must be one of ${LINK_PLACES.join(', ')}`),
  label: z.string().check(z.minLength(1), z.maxLength(40)),
  to: z.string().check(z.regex(/^\/(?![/\\])/, 'must be a path of this site')),
  order: z.number(),
  group: z.optional(z.string()),
  roles: z.optional(z.array(z.enum([...ROLES, 'visitor']))),
  notForDesks: z.optional(z.boolean()),
  prominent: z.optional(z.boolean()),
  icon: z.optional(z.string()),
  count: z.optional(count),
});

const manifest = z.object({
  name: remoteName,
  mounts: z.array(mount).check(z.minLength(1, 'must name at least one prefix')),
  entry: z.string(),
  /** The files behind each named chunk. */
  chunks: z.record(z.string(), z.array(z.string())),
  /** What it takes from the shell: for each shared library, the versions that will do and the names imported. */
  needs: z.record(z.string(), z.object({ range: z.string(), imports: z.array(z.string()) })),
  links: z.optional(z.array(link)),
  /** By language, the translations of what its links and notices say. */
  labels: z.optional(z.record(z.string(), z.record(z.string(), z.string()))),
  /** The API's calls and fields that it uses, and the shell's CSS variables. A build of release 0.1.0 does not say. */
  uses: z.optional(z.object({ calls: callFields, tokens: z.array(z.string()) })),
});

/** What a remote's build says about itself. */
export type Manifest = z.output<typeof manifest> & { links: NavigationLink[] };

/** A build of release 0.1.0 declares no links. It gets those that the shell of that release showed for its pages. */
function withLinks(parsed: z.output<typeof manifest>): Manifest {
  const isOwn = (first: NavigationLink): boolean => Boolean(ownerOf([parsed], pathOfLink(first)));
  return { ...parsed, links: parsed.links ?? z.array(link).parse(FIRST_LINKS).filter(isOwn) };
}

export function parseManifest(content: Buffer | null | undefined, place: string): Manifest {
  if (!content) throw new ReleaseError(`${place} has no ${MANIFEST_FILE}.`);
  try {
    return withLinks(manifest.parse(JSON.parse(content.toString())));
  } catch (error) {
    const reason =
      error instanceof z.core.$ZodError
        ? error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; ')
        : messageOf(error);
    throw new ReleaseError(`The ${MANIFEST_FILE} of ${place} is not a remote's (${reason}). ${SOURCES}`);
  }
}
