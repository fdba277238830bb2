import { inLanguage, PRODUCT_NAME, paths, TAGLINE } from '@nikhaar/contract';
import escapeHtml from 'escape-html';
import { msg, translatorOf } from '../../language';
import type { Email } from '../payloads';

// Mail programs read neither style sheets nor custom properties, so the design tokens are repeated here.
const BRAND = '#6B1742';
const INK = '#2A1620';
const MUTED = '#6A5560';
const PAPER = '#FDF8F1';

function escaped(text: string): string {
  return escapeHtml(text).replace(/\r?\n/g, '<br>');
}

const UNSUBSCRIBE = msg('Stop these invitations');

export function emailText(
  { heading, paragraphs, facts = [], button, unsubscribeToken, language }: Email,
  origin: string,
): string {
  const t = translatorOf(language);
  const linkTo = (path: string): string => origin + inLanguage(t.language, path);
  return [
    heading,
    ...paragraphs,
    facts.map(([label, value]) => `${t(label)}: ${value}`).join('\n'),
    button && `${button.label}: ${linkTo(button.path)}`,
    unsubscribeToken && `${t(UNSUBSCRIBE)}: ${linkTo(paths.unsubscribe(unsubscribeToken))}`,
    `${PRODUCT_NAME}. ${t(TAGLINE)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function emailHtml(
  { subject, heading, paragraphs, facts = [], button, unsubscribeToken, language }: Email,
  origin: string,
): string {
  const t = translatorOf(language);
  const linkTo = (path: string): string => origin + inLanguage(t.language, path);
  // Not translated: this is markup.
  const rows = facts.map(
    ([label, value]) =>
      `<tr><th scope="row" align="left" valign="top" style="padding:6px 16px 6px 0;font-weight:400;color:${MUTED}">${escaped(t(label))}</th><td style="padding:6px 0;word-break:break-word">${escaped(value)}</td></tr>`,
  );
  // Not translated: this is markup.
  return `<!doctype html>
<html lang="${t.language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escaped(subject)}</title></head>
<body style="margin:0;padding:24px 12px;background:${PAPER};color:${INK};font:16px/1.5 system-ui,sans-serif">
<div style="max-width:560px;margin:auto;overflow-wrap:anywhere">
<p style="margin:0 0 16px;font:600 26px Georgia,serif;color:${BRAND}">${PRODUCT_NAME}</p>
<div style="padding:24px;border-radius:16px;background:#fff">
<h1 style="margin:0 0 16px;font:600 24px/1.3 Georgia,serif">${escaped(heading)}</h1>
${paragraphs.map((paragraph) => `<p>${escaped(paragraph)}</p>`).join('\n')}
${rows.length ? `<table style="font:inherit;overflow-wrap:break-word">${rows.join('')}</table>` : ''}
${button ? `<p style="margin:24px 0 0"><a href="${escaped(linkTo(button.path))}" style="display:inline-block;padding:12px 24px;border-radius:24px;background:${BRAND};color:#fff;font-weight:600;text-decoration:none">${escaped(button.label)}</a></p>` : ''}
</div>
<p style="font-size:13px;color:${MUTED}">${t(TAGLINE)}</p>
${unsubscribeToken ? `<p style="font-size:13px"><a href="${escaped(linkTo(paths.unsubscribe(unsubscribeToken)))}" style="color:${MUTED}">${t(UNSUBSCRIBE)}</a></p>` : ''}
</div></body></html>`;
}
