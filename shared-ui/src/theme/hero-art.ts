/** On narrow screens a hero's picture sits above its text, and fades into this colour taken from the artwork. */
export const HERO_GROUNDS = {
  'hero-1': '#480F22',
  'hero-2': '#0D3735',
  'hero-3': '#6F2215',
  'hero-4': '#1B2146',
} as const;
