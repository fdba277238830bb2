import type { ShellRecord } from '@nikhaar/contract';
import type { RunnableRelease } from './release';
import type { PageRoute } from './rendering/messages';

/** What releases need of the shell that runs the remotes. */
export interface Host {
  /** Its build, which holds `browser/` and `maps/`. */
  folder: string;
  /** A script that starts federation's runtime and calls `serveTasks`. */
  rendererFile: string;
  /** What this process's shell offers to remotes, and keeps for itself. */
  describe: () => Promise<ShellRecord>;
  /** Addresses that exist, among which the checks look for a sample of each page that has a parameter. */
  listedPaths: (apiUrl: string) => Promise<string[]>;
  /** The page that the router chooses for an address. */
  routeAt: (routes: PageRoute[], path: string) => PageRoute | undefined;
  /** Renders a page for a visitor who is not signed in. */
  render: (
    release: RunnableRelease,
    path: string,
    apiUrl: string,
    onStray: (error: Error) => void,
  ) => Promise<{ status: number }>;
}
