const GAP = 6;
const MARGIN = 8;

export type PopupAlign = 'start' | 'end';

/** Puts a fixed popup under its anchor, or over it where there is no room, and keeps it on the screen. */
export function placePopup(popup: HTMLElement, anchor: HTMLElement, align: PopupAlign): void {
  const box = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = popup;
  const { clientWidth, clientHeight } = document.documentElement;

  const left = align === 'start' ? box.left : box.right - width;
  const fitsBelow = box.bottom + GAP + height <= clientHeight - MARGIN;
  popup.style.left = `${Math.max(MARGIN, Math.min(left, clientWidth - width - MARGIN))}px`;
  popup.style.top = `${fitsBelow ? box.bottom + GAP : Math.max(MARGIN, box.top - GAP - height)}px`;
}
