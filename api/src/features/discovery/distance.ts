const EARTH_RADIUS_KM = 6371;

interface Point {
  latitude: number;
  longitude: number;
}

type Place = { [Key in keyof Point]: number | null };

/** The great-circle distance, to 10 m, when both places are known. */
export function distanceKm(from: Point | undefined, { latitude, longitude }: Place): number | undefined {
  if (!from || latitude === null || longitude === null) return undefined;
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const chord =
    haversine(latitude - from.latitude) +
    Math.cos(radians(latitude)) * Math.cos(radians(from.latitude)) * haversine(longitude - from.longitude);
  return Math.round(2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(Math.min(chord, 1))) * 100) / 100;
}
