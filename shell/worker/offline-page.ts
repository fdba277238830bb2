import { dayOf, formatDateTime, type KeptDay, MINUTE_MS, PRODUCT_NAME } from '@nikhaar/contract';
import { TOKEN_VALUES } from '@nikhaar/shared-ui';
import escapeHtml from 'escape-html';

const { color, radius, font } = TOKEN_VALUES;

const STYLE = `
  body { max-width: 640px; margin: 0 auto; padding: 16px; background: ${color.ivory}; color: ${color.ink};
    font: 1rem/1.4 ${font.text}; overflow-wrap: anywhere }
  h1, h2, h3, p, ul { margin: 0 }
  h1 { font-size: 1.5rem } h2 { margin: 24px 0 8px; font-size: 1.25rem } h3 { margin: 20px 0 8px; font-size: 1rem }
  ul { padding: 0; border: 1px solid ${color.line}; border-radius: ${radius.field}; background: ${color.surface}; list-style: none }
  li { padding: 10px 14px } li + li { border-top: 1px solid ${color.line} }
  li p + p, header p { color: ${color.muted} }
  a { display: inline-block; padding: 10px 0; color: ${color.plum}; font-weight: 600 }
  .age { padding: 10px 14px; border-radius: ${radius.field}; background: ${color.pendingFill}; color: ${color.pending} }`;

function ageOf(seenAt: number, now: number): string {
  const minutes = Math.floor((now - seenAt) / MINUTE_MS);
  const relative = new Intl.RelativeTimeFormat('en-IN');
  if (minutes < 1) return 'a moment ago';
  return minutes < 120
    ? relative.format(-minutes, 'minute')
    : relative.format(-Math.floor(minutes / 60), 'hour');
}

function sectionOf({ heading, entries }: KeptDay['sections'][number]): string {
  const rows = entries.map(({ when, who, what, phone }) => {
    const call = phone
      ? `<a href="tel:${escapeHtml(phone.replaceAll(' ', ''))}">Call ${escapeHtml(phone)}</a>`
      : '';
    return `<li><p>${escapeHtml(when)} <strong>${escapeHtml(who)}</strong></p><p>${escapeHtml(what)}</p>${call}</li>`;
  });
  return `<h3>${escapeHtml(heading)}</h3><ul>${rows.join('')}</ul>`;
}

function diaryOf({ title, seenAt, sections }: KeptDay, now: number): string {
  const booked = sections.filter(({ entries }) => entries.length > 0);
  return [
    `<h2>${escapeHtml(title)}</h2>`,
    `<p class="age">As seen <strong>${ageOf(seenAt, now)}</strong>, on ${formatDateTime(seenAt)}. Later changes are missing.</p>`,
    booked.map(sectionOf).join('') || '<h3>No appointments</h3>',
  ].join('');
}

/** A whole page with no script and no file, so that it depends on no release. */
export function offlinePage(days: readonly KeptDay[], now: number): string {
  const today = days.filter(({ date }) => date === dayOf(now));
  const says =
    today.length > 0
      ? "This is today's diary, to read only."
      : "Today's diary has not been opened on this device, so there is no copy to show.";
  return [
    '<!doctype html><html lang="en-IN"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>No connection · ${PRODUCT_NAME}</title><style>${STYLE}</style>`,
    `<header><h1>No connection</h1><p>${says}</p><a href="">Try Again</a></header>`,
    `<main>${today.map((day) => diaryOf(day, now)).join('')}</main></html>`,
  ].join('');
}
