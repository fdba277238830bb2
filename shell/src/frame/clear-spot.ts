/** A stretch of the screen, in pixels from its top. */
export interface Band {
  top: number;
  bottom: number;
}

const GAP = 12;

/** The lowest bottom edge at which something of a height covers no band, or undefined when the screen has none. */
export function clearSpot(height: number, screenHeight: number, bands: readonly Band[]): number | undefined {
  const edges = [screenHeight, ...bands.map(({ top }) => Math.min(top, screenHeight))].map(
    (edge) => edge - GAP,
  );
  return edges
    .sort((a, b) => b - a)
    .find(
      (edge) => edge >= height && bands.every(({ top, bottom }) => top >= edge || bottom <= edge - height),
    );
}
