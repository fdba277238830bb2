import { fold, tidyLine } from './text';

/** Each city's present name, then its former names and other spellings. */
const CITY_NAMES: readonly (readonly [string, ...string[]])[] = [
  ['Ahmedabad', 'Amdavad'],
  ['Belagavi', 'Belgaum'],
  ['Bengaluru', 'Bangalore', 'Bangaluru', 'Banglore'],
  ['Chennai', 'Madras'],
  ['Chhatrapati Sambhajinagar', 'Sambhajinagar'],
  ['Delhi', 'New Delhi', 'Dilli'],
  ['Gurugram', 'Gurgaon'],
  ['Guwahati', 'Gauhati'],
  ['Hubballi', 'Hubli'],
  ['Kalaburagi', 'Gulbarga'],
  ['Kanpur', 'Cawnpore'],
  ['Kochi', 'Cochin'],
  ['Kolkata', 'Calcutta'],
  ['Kollam', 'Quilon'],
  ['Kozhikode', 'Calicut'],
  ['Mangaluru', 'Mangalore'],
  ['Mumbai', 'Bombay'],
  ['Mysuru', 'Mysore'],
  ['Nashik', 'Nasik'],
  ['Panaji', 'Panjim'],
  ['Prayagraj', 'Allahabad'],
  ['Puducherry', 'Pondicherry', 'Pondy'],
  ['Pune', 'Poona'],
  ['Shimla', 'Simla'],
  ['Thiruvananthapuram', 'Trivandrum'],
  ['Thoothukudi', 'Tuticorin'],
  ['Thrissur', 'Trichur'],
  ['Tiruchirappalli', 'Trichy'],
  ['Vadodara', 'Baroda'],
  ['Varanasi', 'Benares', 'Banaras', 'Benaras', 'Kashi'],
  ['Visakhapatnam', 'Vizag', 'Vishakhapatnam'],
];

/** Every name that a city goes by, the present one first. */
export function cityNames(typed: string): readonly [string, ...string[]] {
  const wanted = fold(typed);
  const known = CITY_NAMES.find((names) => names.some((name) => name.toLowerCase() === wanted));
  const titled = tidyLine(typed)
    .toLowerCase()
    .replace(/(?:^|[\s(.-])\p{Ll}/gu, (start) => start.toUpperCase());
  return known ?? [titled];
}

/** The one spelling under which a city is stored and shown. */
export function cityName(typed: string): string {
  return cityNames(typed)[0];
}
