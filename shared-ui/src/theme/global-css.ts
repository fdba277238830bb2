import { FONT_FILES, type FontFile } from './fonts';
import { TOKEN_VALUES, WIDE_TOKEN_VALUES } from './token-values';
import { color, font, media, size, text } from './tokens';

function variables(groups: Record<string, Record<string, string>>): string {
  return Object.entries(groups)
    .flatMap(([group, values]) =>
      Object.entries(values).map(([name, value]) => `--${group}-${name}:${value};`),
    )
    .join('');
}

function fontFace({ family, file, unicodeRange }: FontFile): string {
  return `@font-face {
    font-family: '${family}'; font-weight: 300 900; font-display: swap;
    src: url(/fonts/${file}) format('woff2'); unicode-range: ${unicodeRange};
  }`;
}

/** A device's own copy comes first. English pages name neither, so the language switch downloads no font. */
const DEVANAGARI = "'Figtree Variable', 'Noto Sans Devanagari', 'Noto Sans Devanagari Variable'";

/** Devanagari has marks above and below its line, and a bar that any letter spacing would break. */
const DEVANAGARI_PAGES = `
  :root:not(:lang(en)) {
    --font-text: ${DEVANAGARI}, system-ui, sans-serif; --font-display: 'Fraunces Variable', ${DEVANAGARI}, serif;
    --text-caption: ${TOKEN_VALUES.text.small};
  }
  body:not(:lang(en)) { line-height: 1.6; }
  :not(:lang(en), input) { letter-spacing: 0 !important; }
  :is(h1, h2, h3, h4):not(:lang(en)) { font-weight: 600; line-height: 1.4; }
`;

/**
 * The tokens' values, the fonts and the reset. The shell inlines this in every page. In older browsers a dialog's
 * backdrop inherits no variable, so it gets its own.
 */
export const globalCss: string = `
  ${FONT_FILES.map(fontFace).join('')}
  :root { ${variables(TOKEN_VALUES)} --focus-ring: ${color.rani}; color-scheme: light; }
  ${media.tablet} { :root { ${variables(WIDE_TOKEN_VALUES)} } }
  ::backdrop { --color-scrim: ${TOKEN_VALUES.color.scrim}; }
  @supports (height: 100dvh) { :root { --screen-height: 100dvh; } }

  *, ::before, ::after { box-sizing: border-box; }
  * { margin: 0; }
  html { -webkit-text-size-adjust: 100%; scroll-padding-block: calc(${size.header} + 16px) 96px; }
  html[data-dialog] { overflow: hidden; }
  body {
    background: ${color.ivory}; color: ${color.ink}; font: 400 ${text.body} / 1.5 ${font.text};
    font-synthesis: weight; overflow-wrap: break-word; -webkit-font-smoothing: antialiased;
  }
  h1, h2, h3, h4 { font-family: ${font.display}; font-weight: 500; letter-spacing: -0.015em; overflow-wrap: anywhere; }
  h1 { font-size: ${text.h1}; line-height: 1.12; }
  h2 { font-size: ${text.h2}; line-height: 1.2; }
  h3 { font-size: ${text.h3}; line-height: 1.25; }
  b, strong, th { font-weight: 600; }
  address { font-style: normal; }
  a { color: inherit; text-decoration: none; }
  :where(p) a:where(:not([class])) { color: ${color.rani}; text-decoration: underline; }
  ul, ol { padding: 0; list-style: none; }
  img { display: block; max-width: 100%; }
  table { border-collapse: collapse; }
  fieldset { min-width: 0; padding: 0; border: 0; }
  legend { padding: 0; }
  button, input, select, textarea { color: inherit; font: inherit; }
  button { padding: 0; border: 0; background: none; cursor: pointer; touch-action: manipulation; }
  button:disabled { cursor: not-allowed; }
  input { accent-color: ${color.plum}; }
  ::placeholder { color: ${color.muted}; opacity: 1; }
  [hidden] { display: none !important; }
  :focus-visible { outline: 2px solid var(--focus-ring); outline-offset: 2px; }
  :where(.lucide) { flex: none; stroke-width: 1.8; }

  ${DEVANAGARI_PAGES}

  ${media.reducedMotion} {
    *, ::before, ::after, ::backdrop {
      animation: none !important; transition: none !important; scroll-behavior: auto !important;
    }
  }
`.replace(/\s+/g, ' ');
