export interface Coordinates {
  latitude: number;
  longitude: number;
}

const DEGREES = String.raw`(-?\d{1,3}\.\d+)`;
const PAIR = String.raw`${DEGREES}\s*,[\s+]*${DEGREES}`;

// In order of trust: a dropped pin comes before the centre of the map that shows it.
const PATTERNS = [
  `.*!3d${DEGREES}!4d${DEGREES}`,
  `mlat=${DEGREES}&mlon=${DEGREES}`,
  `[?&](?:q|query|ll|destination|coordinate)=(?:loc:)?${PAIR}`,
  String.raw`(?:^\(?|geo:|/place/|/search/)${PAIR}`,
  `@${PAIR}`,
  String.raw`map=\d+/${DEGREES}/${DEGREES}`,
].map((pattern) => new RegExp(pattern));

/** Reads a Google, Apple or OpenStreetMap link, or two bare numbers. A short link holds no coordinates. */
export function coordinatesIn(pasted: string): Coordinates | null {
  const text = pasted.trim().replace(/%2C/gi, ',').replaceAll('%20', ' ');
  const match = PATTERNS.map((pattern) => pattern.exec(text)).find(Boolean);
  const [latitude, longitude] = [Number(match?.[1]), Number(match?.[2])];
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : null;
}
