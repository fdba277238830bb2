import { clearSpot } from './clear-spot';

/** The bar that keeps a control on the screen while the page scrolls. */
function barOf(element: Element | null): Element | undefined {
  if (!element || element.matches('dialog')) return undefined;
  return /sticky|fixed/.test(getComputedStyle(element).position) ? element : barOf(element.parentElement);
}

function place(toast: HTMLElement): void {
  const { left, right, height } = toast.getBoundingClientRect();
  const scope = toast.closest('dialog') ?? document.querySelector('main');
  const isInTheWay = (element: Element): boolean => {
    const box = element.getBoundingClientRect();
    return (
      box.left < right &&
      box.right > left &&
      box.bottom > 0 &&
      box.top < innerHeight &&
      !toast.contains(element)
    );
  };
  const find = (selector: string): Element[] =>
    [...(scope?.querySelectorAll(selector) ?? [])].filter(isInTheWay);

  // Not translated: these are selectors.
  const buttons = find('button, a').flatMap((control) => {
    const bar = barOf(control);
    if (bar) return bar.clientHeight < innerHeight / 2 ? bar : control;
    return control.matches('[type=submit], dialog button') ? control : [];
  });
  if (!toast.closest('dialog'))
    buttons.push(...[...document.querySelectorAll('[data-bottom-bar]')].filter(isInTheWay));
  const spotBeside = (elements: Element[]): number | undefined =>
    clearSpot(
      height,
      innerHeight,
      elements.map((element) => element.getBoundingClientRect()),
    );
  const edge = spotBeside([...buttons, ...find('h1, h2, h3')]) ?? spotBeside(buttons);
  toast.style.bottom = edge === undefined ? '' : `${innerHeight - edge}px`;
}

/**
 * A ref that lifts a toast off headings, bars and a form's buttons. It measures the page, so no remote has to
 * declare its bars, and does so again as the page changes, since a toast often comes before the page that it is about.
 */
export function keepClear(toast: HTMLElement | null): (() => void) | undefined {
  if (!toast) return undefined;
  place(toast);
  const observer = new MutationObserver(() => place(toast));
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}
