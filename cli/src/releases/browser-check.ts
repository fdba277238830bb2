import { DEMO_PASSWORD, StartError } from '@nikhaar/api';
import { login, ownerOf, type Role } from '@nikhaar/contract';
import { type Build, type PageRoute, routeAt } from '@nikhaar/shell/server';
import type { Browser } from 'playwright-core';
import { openTab } from './browser-tab';
import { ONLY_LOOPBACK } from './find-browser';

const DEMO_LOGINS: Record<Role, string> = { customer: 'customer', salon_owner: 'owner', admin: 'admin' };
/** Each may have taken its whole time limit to fail. */
const MOST_FAILED_PAGES = 3;

const SCREENS = { phone: { width: 390, height: 844 }, desktop: { width: 1280, height: 900 } };

/** Who opens a page, and on what. Without a role it is a visitor. */
interface Viewer {
  role?: Role;
  screen: keyof typeof SCREENS;
}

const ON_PUBLIC_PAGES: Viewer[] = [{ screen: 'phone' }, { role: 'customer', screen: 'desktop' }];
const VIEWERS: Viewer[] = [
  ...ON_PUBLIC_PAGES,
  { role: 'customer', screen: 'phone' },
  ...(['salon_owner', 'admin'] as const).flatMap((role): Viewer[] => [
    { role, screen: 'phone' },
    { role, screen: 'desktop' },
  ]),
];

const isFixed = ({ path }: PageRoute): boolean => !/[:*]/.test(path);

async function openAs(
  browser: Browser,
  site: string,
  { role, screen }: Viewer,
  routes: PageRoute[],
): Promise<string[]> {
  const context = await browser.newContext({ baseURL: site, viewport: SCREENS[screen] });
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
        `The page ${path} fails in a browser, for ${role ? `the role ${role}` : 'a visitor'} on a ${screen}: ${errors[0]}`,
      );
    if (problems.length >= MOST_FAILED_PAGES) break;
  }
  await context.close();
  return problems;
}

/** Opens a remote's pages as each viewer in turn, and gives what went wrong for the first who met an error. */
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
  function opens(viewer: Viewer, { path }: PageRoute): boolean {
    const roles = ownerOf([build], path)?.mount.roles;
    return roles ? roles.some((role) => role === viewer.role) : ON_PUBLIC_PAGES.includes(viewer);
  }
  try {
    for (const viewer of VIEWERS) {
      const own = routes.filter((route) => opens(viewer, route));
      const problems = own.length > 0 ? await openAs(browser, site, viewer, own) : [];
      if (problems.length > 0) return problems;
    }
    return [];
  } finally {
    await browser.close();
  }
}
