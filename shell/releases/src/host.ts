import type { ShellRecord } from '@nikhaar/contract';
import type { RemoteRoute } from './builds/server-build';
import type { RunnableRelease } from './release';

/** What releases need of the shell that runs the remotes. It must have started federation's runtime. */
export interface Host {
  /** What this process's shell offers to remotes, and keeps for itself. */
  describe: () => Promise<ShellRecord>;
  /** Addresses that exist, among which the checks look for a sample of each page that has a parameter. */
  listedPaths: (apiUrl: string) => Promise<string[]>;
  /** The page that the router chooses for an address. */
  routeAt: (routes: RemoteRoute[], path: string) => RemoteRoute | undefined;
  /** Renders a page for a visitor who is not signed in. */
  render: (
    release: RunnableRelease,
    page: { route: RemoteRoute; path: string },
    apiUrl: string,
  ) => Promise<{ status: number }>;
}
