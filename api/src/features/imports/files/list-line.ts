/** WhatsApp puts the time and the sender before each message when several are copied. */
const SENDER = /^\[?\d{1,2}[/:][\d/:,. \u202F]{4,20}(?:[ap]m[\d/, ]*)?(?:\]| -) [^:]{1,40}: /i;
const BULLET =
  /^(?:[-•*·●►>#✓ \t\p{Extended_Pictographic}\p{Emoji_Modifier}]|\u200D|\uFE0F|\d\uFE0F?\u20E3|\(?\p{Nd}{1,5}[.)](?!\p{Nd}))+/u;

/** A line of a typed list, without its bullet or number. */
export function textOfLine(cells: string[]): string {
  return cells.join(' ').replace(SENDER, '').replace(BULLET, '');
}
