/** The pages are the demo's own. Whatever else they or the browser ask for is not fetched. */
export const ONLY_LOOPBACK = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

export async function findBrowser(): Promise<string | undefined> {
  const { Launcher } = await import('chrome-launcher');
  try {
    return process.env.CHROME_PATH || Launcher.getFirstInstallation();
  } catch {
    // It throws when there is none.
    return undefined;
  }
}
