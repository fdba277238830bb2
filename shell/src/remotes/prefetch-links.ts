/** Starts loading a page's code when a link to it is pointed at or focused. */
export function prefetchLinks(load: (pathname: string) => Promise<unknown>): void {
  const tried = new Set<string>();

  function prefetch({ target }: Event): void {
    const link = target instanceof Element ? target.closest('a') : null;
    if (link?.origin !== location.origin || tried.has(link.pathname)) return;
    tried.add(link.pathname);
    // If it fails, following the link tries again and shows the failure.
    load(link.pathname).catch(() => {});
  }

  document.addEventListener('pointerover', prefetch);
  document.addEventListener('focusin', prefetch);
}
