import { fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { LAST_WORDS_FD, type Reply, received, type Task } from './messages';

const HEAP_MEGABYTES = 256;
const TASK_TIMEOUT_MS = 10_000;
/** A remote has no use for the server's secrets, and so cannot print them by mistake. */
const PASSED_ON = /^(TZ|LANG|LC_ALL|NODE_EXTRA_CA_CERTS|SYSTEMROOT)$/i;

export interface RenderingProcess {
  ask: (task: Task) => Promise<unknown>;
  end: () => void;
}

interface Listeners {
  /** For an error that nothing caught, while no task was under way. */
  onStray: (error: Error) => void;
  /** For an end that nobody asked for. */
  onCrash: (error: Error) => void;
}

function reasonOf(code: number | null, signal: string | null): string {
  // This is how Node ends when its heap is full.
  if (signal === 'SIGABRT' || code === 134) return `It filled its heap of ${HEAP_MEGABYTES} MB.`;
  return `It ended with ${signal ?? `code ${code}`}.`;
}

/** Forks `file`, which calls `serveTasks`. The process never keeps its server from exiting. */
export function startProcess(file: string, { onStray, onCrash }: Listeners): RenderingProcess {
  const child = fork(file, {
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name))),
    execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
    stdio: ['ignore', 'inherit', 'inherit', 'ipc', 'pipe'],
  });
  const waiting = new Map<number, { resolve: (result: unknown) => void; reject: (error: Error) => void }>();
  let lastId = 0;
  let lastWords = '';
  let end: Error | undefined;

  function failAll(error: Error): void {
    for (const { reject } of waiting.values()) reject(error);
    waiting.clear();
  }

  /** Nothing says which of the tasks under way set a stray error off, so they all fail with it. */
  function stray(error: Error): void {
    if (waiting.size > 0) failAll(error);
    else onStray(error);
  }

  function kill(): void {
    // A fork that failed has no id, and Node would then signal the server's whole process group.
    if (child.pid) child.kill('SIGKILL');
  }

  function crash(reason: string): void {
    if (end) return;
    kill();
    end = Object.assign(new Error(`The rendering process stopped. ${reason}`), { stack: '' });
    onCrash(end);
    stray(end);
  }

  child.on('message', ({ id, result, error }: Reply) => {
    if (id === undefined) return error && stray(received(error));
    if (error) waiting.get(id)?.reject(received(error));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  });
  child.on('error', ({ message }) => crash(message));
  child.on('close', (code, signal) => crash(lastWords || reasonOf(code, signal)));
  (child.stdio?.[LAST_WORDS_FD] as Socket | undefined)
    ?.on('data', (words) => {
      lastWords ||= String(words);
    })
    .on('error', () => {})
    .unref();
  child.unref();
  child.channel?.unref();

  return {
    ask(task): Promise<unknown> {
      if (end) return Promise.reject(end);
      const id = ++lastId;
      const answer = new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
      // If the message cannot be sent the process has failed, and `error` or `close` says why.
      if (child.connected) child.send({ id, task }, () => {});
      // The task may be a loop that awaits, which nothing but the end of its process will stop.
      const limit = setTimeout(() => crash(`It gave no answer in ${TASK_TIMEOUT_MS} ms.`), TASK_TIMEOUT_MS);
      return answer.finally(() => clearTimeout(limit));
    },
    end(): void {
      end ??= new Error('The rendering process was ended.');
      kill();
    },
  };
}
