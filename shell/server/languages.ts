import {
  asLanguage,
  type Client,
  inLanguage,
  LANGUAGES,
  type Language,
  ownerOf,
  type Registry,
  setLanguage,
  splitLanguage,
  type User,
} from '@nikhaar/contract';
import { type Release, remoteOf, type Scripts, setCookie } from '@nikhaar/releases';
import type { Context } from 'koa';
import { CHOICE_PARAM } from '../src/language/choice';
import { routeAt } from '../src/remotes/find-page';
import { SHELL_PAGES } from '../src/routes';

const COOKIE = 'nikhaar_language';
const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

interface Visitor {
  user: User | null | undefined;
  client: Client;
  releases: Release[];
  isSecure: boolean;
}

export function catalogueChunk(language: Language): string {
  return `messages-${language}`;
}

/** The languages of a build's pages. One from before there were catalogues has only English. */
export function languagesOf({ chunks }: Scripts): Language[] {
  return LANGUAGES.filter((language) => language === 'en' || chunks[catalogueChunk(language)]);
}

/** The registry with its links and notices in one language. Remotes share headings, so they pool their words. */
export function registryIn(language: Language, releases: Release[]): Registry {
  const words = new Map(releases.flatMap(({ labels }) => Object.entries(labels?.[language] ?? {})));
  const say = (english: string): string => words.get(english) || english;
  const notice = ({ title, text }: Record<'title' | 'text', string>): Record<'title' | 'text', string> => ({
    title: say(title),
    text: say(text),
  });
  return releases.map(remoteOf).map((remote) => ({
    ...remote,
    links: remote.links.map((link) =>
      // Owners' and admins' dashboards stay in English, even where a customer's link has the same label.
      link.place === 'header' || link.place === 'footer' || (link.roles?.includes('customer') ?? true)
        ? { ...link, label: say(link.label), group: link.group && say(link.group) }
        : link,
    ),
    mounts: remote.mounts.map(({ notices, ...mount }) => ({
      ...mount,
      notices: notices && { signedOut: notice(notices.signedOut), wrongRole: notice(notices.wrongRole) },
    })),
  }));
}

function rememberedLanguage(ctx: Context, user: Visitor['user']): Language | undefined {
  return asLanguage(user?.language) ?? asLanguage(ctx.cookies.get(COOKIE));
}

/** Stores the choice that an address carries. Where a choice, new or remembered, leads elsewhere, gives that address. */
export async function followChoice(ctx: Context, visitor: Visitor): Promise<string | undefined> {
  const { user, client, releases, isSecure } = visitor;
  const { language, path } = splitLanguage(ctx.path);
  const query = new URLSearchParams(ctx.querystring);
  const chosen = asLanguage(query.get(CHOICE_PARAM));
  if (chosen) {
    // A link on another site may show a language, but does not choose it for the visitor.
    if (ctx.get('Sec-Fetch-Site') !== 'cross-site') {
      setCookie(ctx, COOKIE, chosen, YEAR_MS, isSecure);
      // While the API is away, the page that follows says so.
      if (user) await client(setLanguage, { body: { language: chosen } }).catch(() => {});
    }
    query.delete(CHOICE_PARAM);
    return inLanguage(chosen, query.size > 0 ? `${path}?${query}` : path);
  }

  const remembered = rememberedLanguage(ctx, user);
  if (language !== 'en' || !remembered || remembered === 'en') return undefined;
  const release = ownerOf(releases, path)?.remote;
  const exists = release ? languagesOf(release).includes(remembered) : routeAt(SHELL_PAGES, path);
  return exists ? inLanguage(remembered, path + ctx.search) : undefined;
}

/** Hindi or Marathi, if the browser lists one and a visitor who has made no choice is on an English page. */
export function offerFor(ctx: Context, user: Visitor['user']): Language | undefined {
  if (splitLanguage(ctx.path).language !== 'en' || rememberedLanguage(ctx, user)) return undefined;
  const listed = ctx.acceptsLanguages().map((tag) => asLanguage(tag.split('-')[0]));
  return listed.find((language) => language && language !== 'en');
}
