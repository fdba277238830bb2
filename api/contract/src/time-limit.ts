import type { Call } from './call';

// Longer than the server's own limits, so that its answer comes first and names the cause.
const USUAL_MS = 20_000;
const LENGTHY_MS = 60_000;
/** 80 kilobits a second, which is a poor mobile connection. */
const SLOWEST_BYTES_PER_MS = 10;

/** How long a client waits for a call's whole answer. */
export function timeLimitOf({ lengthy, upload }: Call, file?: Blob): number {
  if (upload) return LENGTHY_MS + Math.ceil((file?.size ?? 0) / SLOWEST_BYTES_PER_MS);
  return lengthy ? LENGTHY_MS : USUAL_MS;
}

/** Gives `work` a signal that aborts after `ms`. Old browsers lack `AbortSignal.timeout`. */
export function abortAfter<Result>(
  ms: number,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), ms);
  return work(controller.signal).finally(() => clearTimeout(timer));
}
