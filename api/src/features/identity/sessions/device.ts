import Bowser from 'bowser';
import type { Context } from 'koa';

/** Real ones are half as long, and the patterns that read them slow down on long text. */
const MOST_AGENT_LENGTH = 400;

/** The browser and system that a request names, such as `Chrome on Android`. */
export function deviceOf(ctx: Context): string | null {
  const agent = ctx.get('User-Agent').slice(0, MOST_AGENT_LENGTH);
  if (!agent) return null;
  const { browser, os } = Bowser.parse(agent);
  // For a browser that it does not know, the library hands back a piece of the header.
  const name = browser.name && Object.values(Bowser.BROWSER_MAP).includes(browser.name) ? browser.name : null;
  return [name, os.name].filter(Boolean).join(' on ') || null;
}
