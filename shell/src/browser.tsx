// The shell's entry. Its parts are in one file, but each runs in a task of its own, so a slow phone never freezes for long.

import { nextTask } from './next-task';

async function start(): Promise<void> {
  await import(/* webpackMode: "eager", webpackExports: [] */ 'react-dom/client');
  await nextTask();
  const { startFederation } = await import(/* webpackMode: "eager" */ './shared/start-federation');
  startFederation();
  await nextTask();
  const { startPage } = await import(/* webpackMode: "eager" */ './start-page');
  await nextTask();
  await startPage();
}

start();
