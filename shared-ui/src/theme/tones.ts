import { color } from './tokens';

export type Tone = 'neutral' | 'brand' | 'success' | 'warning' | 'error' | 'info';

/** Text, background and border colours that belong together. */
export const TONES: Record<Tone, { ink: string; fill: string; edge: string }> = {
  neutral: { ink: color.muted, fill: color.sand, edge: color.control },
  brand: { ink: color.plum, fill: color.blush, edge: color.plum },
  success: { ink: color.confirmed, fill: color.confirmedFill, edge: color.confirmedEdge },
  warning: { ink: color.pending, fill: color.pendingFill, edge: color.pendingEdge },
  error: { ink: color.cancelled, fill: color.cancelledFill, edge: color.cancelledEdge },
  info: { ink: color.completed, fill: color.completedFill, edge: color.completedEdge },
};
