import { type Reply, type Task, toSend } from './messages';
import { loadRoutes, type RemoteRoute } from './server-build';
import { startWatchdog } from './watchdog';

/** The server reads each answer on the thread that serves everybody else. */
const MOST_ANSWER_CHARACTERS = 4_000_000;

/** Makes this process a renderer: it runs one version of one remote for the server that forked it. */
export function serveTasks<Request>(
  render: (routes: RemoteRoute[], request: Request) => Promise<unknown>,
): void {
  let routes: RemoteRoute[] = [];

  async function perform(task: Task): Promise<unknown> {
    if (task.kind === 'render') {
      const page = await render(routes, task.request as Request);
      if (JSON.stringify(page).length <= MOST_ANSWER_CHARACTERS) return page;
      throw new Error(`The page and its data are over ${MOST_ANSWER_CHARACTERS} characters long.`);
    }
    if (task.kind === 'start') {
      routes = await loadRoutes(task.files, task.label);
      return routes.map(({ id, path, sitemap, prerendered }) => ({ id, path, sitemap, prerendered }));
    }
    const page = await routes.find(({ path }) => path === task.path)?.lazy();
    if (!page?.Component) throw new Error('it exports no Component.');
    return undefined;
  }

  // With a callback, a reply to a server that has gone is no error of its own.
  const reply = (message: Reply): void => void process.send?.(message, () => {});

  process.on('message', ({ id, task }: { id: number; task: Task }) =>
    perform(task)
      .then((result) => reply({ id, result }))
      .catch((error: unknown) => reply({ id, error: toSend(error) })),
  );
  // Whatever call it came from, leaving it uncaught is the remote's own fault.
  const stray = (error: unknown): void => reply({ error: { ...toSend(error), status: undefined } });
  process.on('uncaughtException', stray).on('unhandledRejection', stray);
  // A terminal signals the whole process group, while the server still has pages to finish.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
  process.on('disconnect', () => process.exit());
  startWatchdog();
}
