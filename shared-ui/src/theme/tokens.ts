import type { TOKEN_VALUES } from './token-values';

type Tokens<Group extends keyof typeof TOKEN_VALUES> = {
  readonly [Name in keyof (typeof TOKEN_VALUES)[Group] & string]: `var(--${Group}-${Name})`;
};

export const color: Tokens<'color'> = {
  ivory: 'var(--color-ivory)',
  surface: 'var(--color-surface)',
  sand: 'var(--color-sand)',
  blush: 'var(--color-blush)',
  ink: 'var(--color-ink)',
  muted: 'var(--color-muted)',
  plum: 'var(--color-plum)',
  night: 'var(--color-night)',
  onNight: 'var(--color-onNight)',
  rani: 'var(--color-rani)',
  marigold: 'var(--color-marigold)',
  starEdge: 'var(--color-starEdge)',
  brass: 'var(--color-brass)',
  control: 'var(--color-control)',
  line: 'var(--color-line)',
  scrim: 'var(--color-scrim)',
  pending: 'var(--color-pending)',
  pendingFill: 'var(--color-pendingFill)',
  pendingEdge: 'var(--color-pendingEdge)',
  confirmed: 'var(--color-confirmed)',
  confirmedFill: 'var(--color-confirmedFill)',
  confirmedEdge: 'var(--color-confirmedEdge)',
  cancelled: 'var(--color-cancelled)',
  cancelledFill: 'var(--color-cancelledFill)',
  cancelledEdge: 'var(--color-cancelledEdge)',
  completed: 'var(--color-completed)',
  completedFill: 'var(--color-completedFill)',
  completedEdge: 'var(--color-completedEdge)',
};

export const radius: Tokens<'radius'> = {
  block: 'var(--radius-block)',
  field: 'var(--radius-field)',
  card: 'var(--radius-card)',
  hero: 'var(--radius-hero)',
  pill: 'var(--radius-pill)',
  arch: 'var(--radius-arch)',
};

export const shadow: Tokens<'shadow'> = {
  rest: 'var(--shadow-rest)',
  raised: 'var(--shadow-raised)',
  overlay: 'var(--shadow-overlay)',
};

export const font: Tokens<'font'> = {
  display: 'var(--font-display)',
  text: 'var(--font-text)',
};

/** Font sizes. The headings grow at the tablet breakpoint. */
export const text: Tokens<'text'> = {
  hero: 'var(--text-hero)',
  h1: 'var(--text-h1)',
  h2: 'var(--text-h2)',
  h3: 'var(--text-h3)',
  lead: 'var(--text-lead)',
  body: 'var(--text-body)',
  control: 'var(--text-control)',
  small: 'var(--text-small)',
  caption: 'var(--text-caption)',
};

/** Page measures. Gutter, section and header grow at the tablet breakpoint. */
export const size: Tokens<'size'> = {
  content: 'var(--size-content)',
  gutter: 'var(--size-gutter)',
  section: 'var(--size-section)',
  header: 'var(--size-header)',
  sidebar: 'var(--size-sidebar)',
};

/** The height that a phone's own bars leave. It stands for `100dvh`, which older browsers lack. */
export const screenHeight = 'var(--screen-height, 100vh)';

/** The height of the dashboard's bottom bar where it shows. What is pinned to the screen's foot stands on it. */
export const bottomBarHeight = 'var(--bottom-bar, 0px)';

/** A duration with its easing, to follow a property in `transition` or a name in `animation`. */
export const motion: Tokens<'motion'> = {
  quick: 'var(--motion-quick)',
  medium: 'var(--motion-medium)',
  slow: 'var(--motion-slow)',
};

export const media = {
  phone: '@media (max-width: 767.98px)',
  tablet: '@media (min-width: 768px)',
  belowDesktop: '@media (max-width: 1023.98px)',
  desktop: '@media (min-width: 1024px)',
  hover: '@media (hover: hover)',
  touch: '@media (pointer: coarse)',
  reducedMotion: '@media (prefers-reduced-motion: reduce)',
} as const;
