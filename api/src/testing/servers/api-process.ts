import { fork } from 'node:child_process';
import { once } from 'node:events';

async function nextMessage(child) {
  const exited = once(child, 'exit').then(([code]) => [{ error: `The API process exited with ${code}` }]);
  const [message] = await Promise.race([once(child, 'message'), exited]);
  if (message.error) throw new Error(message.error);
  return message;
}

/** Starts API processes that open one database at the same moment, with their clocks stopped at `now`. */
export async function startApiProcesses(count, env, now) {
  const script = new URL('./serve-in-child.ts', import.meta.url);
  const children = Array.from({ length: count }, () => fork(script, { execArgv: ['--import', 'tsx'] }));
  const exits = children.map((child) => once(child, 'exit'));

  async function stop() {
    for (const child of children) child.kill();
    await Promise.all(exits);
  }

  try {
    await Promise.all(children.map(nextMessage));
    for (const child of children) child.send({ env, now });
    const urls = (await Promise.all(children.map(nextMessage))).map(({ url }) => url);
    return { urls, children, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
