// Loaded into the server. At each SIGUSR2 it writes the event loop's longest stall since the last one, in ms.
import { readFileSync, writeFileSync } from 'node:fs';

/** A clock that stops while the thread is ready and has no core, so that other programs' load is not counted. */
function now() {
  const [, queuedNs] = readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ');
  return performance.now() - Number(queuedNs) / 1e6;
}

let last = now();
let longest = 0;
setInterval(() => {
  const tick = now();
  longest = Math.max(longest, tick - last);
  last = tick;
}, 2).unref();

process.on('SIGUSR2', () => {
  writeFileSync(String(process.env.STALL_FILE), String(longest));
  longest = 0;
});
