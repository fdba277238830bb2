import { type Buyer, gstinCheckCharacter } from '@nikhaar/contract';
import { type Registration, UNREGISTERED } from '../../features/tax';

/** In Maharashtra, with a made-up PAN and a right check character. */
function madeUpGstin(letters: string): string {
  const first14 = `27ZZZ${letters}0000Z1Z`;
  return first14 + gstinCheckCharacter(first14);
}

export const REGISTRATIONS: Partial<Record<string, Registration>> = {
  'Gulmohar Hair Studio': {
    ...{ ...UNREGISTERED, scheme: 'regular', gstin: madeUpGstin('FG') },
    ...{ legal_name: 'Gulmohar Hair Studio LLP', prefix: 'GHS' },
  },
  'Chameli Day Spa': {
    ...{ ...UNREGISTERED, scheme: 'composition', gstin: madeUpGstin('FC') },
    ...{ legal_name: 'Chameli Wellness LLP', prefix: 'CDS' },
  },
};

export const BUSINESS_CLIENT: Buyer = {
  name: 'Third Take Films Private Limited',
  gstin: madeUpGstin('CT'),
  address: '12 Link Road, Andheri West, Mumbai 400053',
};
