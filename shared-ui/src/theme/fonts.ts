export interface FontFile {
  /** The npm package whose `files` folder holds the font. */
  package: string;
  /** Served at `/fonts/<file>`. */
  file: string;
  preload: boolean;
  family: string;
  unicodeRange: string;
}

const LATIN =
  'U+0000-00FF,U+0131,U+0152-0153,U+02BB-02BC,U+02C6,U+02DA,U+02DC,U+0304,U+0308,U+0329,U+2000-206F,U+20AC,U+2122,U+2191,U+2193,U+2212,U+2215,U+FEFF,U+FFFD';

// The rupee sign is in this range, which is why only Figtree can set a price.
const LATIN_EXT =
  'U+0100-02BA,U+02BD-02C5,U+02C7-02CC,U+02CE-02D7,U+02DD-02FF,U+1D00-1DBF,U+1E00-1E9F,U+1EF2-1EFF,U+2020,U+20A0-20AB,U+20AD-20C0,U+2113,U+2C60-2C7F,U+A720-A7FF';

export const FONT_FILES: readonly FontFile[] = [
  {
    package: '@fontsource-variable/fraunces',
    file: 'fraunces-latin-wght-normal.woff2',
    preload: true,
    family: 'Fraunces Variable',
    unicodeRange: LATIN,
  },
  {
    package: '@fontsource-variable/figtree',
    file: 'figtree-latin-wght-normal.woff2',
    preload: true,
    family: 'Figtree Variable',
    unicodeRange: LATIN,
  },
  {
    package: '@fontsource-variable/figtree',
    file: 'figtree-latin-ext-wght-normal.woff2',
    preload: false,
    family: 'Figtree Variable',
    unicodeRange: LATIN_EXT,
  },
  {
    package: '@fontsource-variable/noto-sans-devanagari',
    file: 'noto-sans-devanagari-devanagari-wght-normal.woff2',
    preload: false,
    family: 'Noto Sans Devanagari Variable',
    unicodeRange: 'U+0900-097F,U+200C-200D,U+25CC,U+A8E0-A8FF',
  },
];
