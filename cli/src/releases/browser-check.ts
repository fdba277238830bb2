import { DEMO_PASSWORD, StartError } from '@nikhaar/api';
import { login, ownerOf, type Role } from '@nikhaar/contract';
import { type Build, type PageRoute, routeAt } from '@nikhaar/shell/server';
import type { Browser } from 'playwright-core';
import { openTab } from './browser-tab';
import { ONLY_LOOPBACK } from './find-browser';

const DEMO_LOGINS: Record<Role, string> = { customer: 'customer', salon_owner: 'owner', admin: 'admin' };
/** Each may have taken its whole time limit to fail. */
const MOST_FAILED_PAGES = 3;

const isFixed = ({ path }: PageRoute): boolean => !/[:*]/.test(path);

async function openAs(
  browser: Browser,
  site: string,
  role: Role | undefined,
  routes: PageRoute[],
): Promise<string[]> {
  const context = await browser.newContext({ baseURL: site });
  const data = role && { username: DEMO_LOGINS[role], password: DEMO_PASSWORD };
  if (data) await context.request.post(login.path, { data, failOnStatusCode: true });
  const tab = await openTab(context);
  const linked: string[] = [];
  const problems: string[] = [];

  // A page with parameters is opened at an address that an earlier page links to, or else with 1 for each.
  for (const route of routes.toSorted((a, b) => Number(isFixed(b)) - Number(isFixed(a)))) {
    const sample = route.sitemap?.[0] ?? linked.find((path) => routeAt(routes, path) === route);
    const path = isFixed(route)
      ? route.path
      : (sample ?? route.path.replace(/\/:\w+\?/g, '').replace(/:\w+|\*/g, '1'));
    // Only a full load hydrates what the server rendered, and once for each public page is enough.
    const { errors, links } = await tab.open(path, { isFullLoad: !role });
    linked.push(...links);
    if (errors[0])
      problems.push(
        `The page ${path} fails in a browser${role ? `, for the role ${role}` : ''}: ${errors[0]}`,
      );
    if (problems.length >= MOST_FAILED_PAGES) break;
  }
  await context.close();
  return problems;
}

/** Gives what goes wrong with a remote's pages: a private one's for each of its roles, a public one's signed in and out. */
export async function openPages(
  executablePath: string,
  site: string,
  build: Build,
  routes: PageRoute[],
): Promise<string[]> {
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath, args: [ONLY_LOOPBACK] }).catch((error: Error) => {
    const advice = 'Nothing has changed. Name another in CHROME_PATH, or release with --no-browser.';
    throw new StartError(`${executablePath} does not start: ${error.message.split('\n')[0]}\n${advice}`);
  });
  const rolesOf = ({ path }: PageRoute): (Role | undefined)[] =>
    ownerOf([build], path)?.mount.roles ?? [undefined, 'customer'];
  try {
    const problems: string[] = [];
    for (const role of new Set(routes.flatMap(rolesOf)))
      problems.push(
        ...(await openAs(
          browser,
          site,
          role,
          routes.filter((route) => rolesOf(route).includes(role)),
        )),
      );
    return problems;
  } finally {
    await browser.close();
  }
}
