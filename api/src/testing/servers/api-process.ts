import { once } from 'node:events';
import { forkScript } from './fork-script';

async function nextMessage(child) {
  const exited = once(child, 'exit').then(([code]) => [{ error: `The API process exited with ${code}` }]);
  const [message] = await Promise.race([once(child, 'message'), exited]);
  if (message.error) throw new Error(message.error);
  return message;
}

/** Starts API processes that open one database at the same moment, with their clocks stopped at `now`. */
export async function startApiProcesses(count, env, now) {
  const forks = Array.from({ length: count }, () => forkScript('serve-in-child.ts'));
  const children = forks.map(({ child }) => child);
  const stop = () => Promise.all(forks.map((each) => each.stop()));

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
