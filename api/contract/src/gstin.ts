// A GSTIN is a business's GST number: two digits for its state, its PAN, two more signs and a check character.
import { westernDigits } from './text';

const STATES: Partial<Record<string, string>> = {
  '01': 'Jammu and Kashmir',
  '02': 'Himachal Pradesh',
  '03': 'Punjab',
  '04': 'Chandigarh',
  '05': 'Uttarakhand',
  '06': 'Haryana',
  '07': 'Delhi',
  '08': 'Rajasthan',
  '09': 'Uttar Pradesh',
  '10': 'Bihar',
  '11': 'Sikkim',
  '12': 'Arunachal Pradesh',
  '13': 'Nagaland',
  '14': 'Manipur',
  '15': 'Mizoram',
  '16': 'Tripura',
  '17': 'Meghalaya',
  '18': 'Assam',
  '19': 'West Bengal',
  '20': 'Jharkhand',
  '21': 'Odisha',
  '22': 'Chhattisgarh',
  '23': 'Madhya Pradesh',
  '24': 'Gujarat',
  '26': 'Dadra and Nagar Haveli and Daman and Diu',
  '27': 'Maharashtra',
  '29': 'Karnataka',
  '30': 'Goa',
  '31': 'Lakshadweep',
  '32': 'Kerala',
  '33': 'Tamil Nadu',
  '34': 'Puducherry',
  '35': 'Andaman and Nicobar Islands',
  '36': 'Telangana',
  '37': 'Andhra Pradesh',
  '38': 'Ladakh',
  '97': 'Other Territory',
};

/** Each state's code and name, by name. */
export function gstStates(): [code: string, name: string][] {
  return Object.entries(STATES)
    .map(([code, name = '']): [string, string] => [code, name])
    .sort(([, a], [, b]) => a.localeCompare(b));
}

const WITHOUT_LEGISLATURE = ['04', '26', '31', '35', '38', '97'];

/** `27-Maharashtra`, as returns write a place of supply. The state's code alone will do. */
export function stateOfGstin(gstin: string): string {
  const code = gstin.slice(0, 2);
  return `${code}-${STATES[code]}`;
}

/** The name of the tax's local half. */
export function stateTaxName(gstin: string): 'SGST' | 'UTGST' {
  return WITHOUT_LEGISLATURE.includes(gstin.slice(0, 2)) ? 'UTGST' : 'SGST';
}

export function gstinCheckCharacter(first14: string): string {
  const sum = [...first14].reduce((total, sign, at) => {
    const product = Number.parseInt(sign, 36) * (1 + (at % 2));
    return total + Math.floor(product / 36) + (product % 36);
  }, 0);
  return ((36 - (sum % 36)) % 36).toString(36).toUpperCase();
}

/** As it is copied from a certificate or a chat: in any case, in groups, perhaps with its label. */
export function tidyGstin(typed: string): string {
  return westernDigits(typed)
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '')
    .replace(/^GST(IN)?(NO|NUMBER)?/, '');
}

/** What is wrong with a tidied GSTIN, if anything. */
export function gstinFault(gstin: string): string | undefined {
  if (gstin.length !== 15) return `A GSTIN has 15 characters, and this has ${gstin.length}`;
  if (!/^\d\d[A-Z]{5}\d{4}[A-Z][A-Z\d]{3}$/.test(gstin)) {
    return 'A GSTIN is 2 digits, 5 letters, 4 digits, a letter and 3 more. Check for O and 0, or I and 1';
  }
  if (!STATES[gstin.slice(0, 2)]) return `No state has the code ${gstin.slice(0, 2)}`;
  return gstinCheckCharacter(gstin.slice(0, 14)) === gstin[14]
    ? undefined
    : 'This GSTIN has a typing mistake: its last character does not match the others';
}
