import { withinTime } from '@nikhaar/contract';

const PATIENCE_MS = 3000;

/**
 * Gives an older phone what the remotes of release 0.1.0 use, as any of them may still be live or be rolled back to.
 * Later builds need none of it, so a page does not fail for want of it.
 */
export async function fillGaps(): Promise<void> {
  if ('toSorted' in Array.prototype && 'popover' in HTMLElement.prototype) return;
  await withinTime(PATIENCE_MS, import(/* webpackChunkName: "polyfills" */ './polyfills')).catch(() => {});
}
