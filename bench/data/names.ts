/** All but the largest. */
export const CITIES =
  `Delhi Bengaluru Hyderabad Chennai Kolkata Pune Jaipur Ahmedabad Surat Lucknow Kanpur Nagpur Indore
  Bhopal Patna Vadodara Ludhiana Agra Nashik Rajkot Varanasi Amritsar Ranchi Coimbatore Jodhpur Madurai Raipur Kochi
  Guwahati Chandigarh Mysuru Gurugram Noida Dehradun Bhubaneswar Mangaluru Udaipur Panaji Shimla Thane`.split(
    /\s+/,
  );

const SYLLABLES = 'ka ri mo han su vel ni dra pa lo sha gun te bha mi ro jal an de vi'.split(' ');

/** One of 8,000 words, so that names and streets are as varied as real ones. */
export function madeUpWord(serial: number): string {
  const { length } = SYLLABLES;
  const word = [1, length, length ** 2].map((unit) => SYLLABLES[Math.floor(serial / unit) % length]).join('');
  return word.charAt(0).toUpperCase() + word.slice(1);
}
