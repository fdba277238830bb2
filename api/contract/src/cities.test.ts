import { expect, test } from 'vitest';
import { cityName } from './cities';

test.each(
  Object.entries({
    Bangalore: 'Bengaluru',
    Bombay: 'Mumbai',
    Gurgaon: 'Gurugram',
    Madras: 'Chennai',
    Calcutta: 'Kolkata',
    Poona: 'Pune',
    Baroda: 'Vadodara',
    Cochin: 'Kochi',
    Trivandrum: 'Thiruvananthapuram',
    Mysore: 'Mysuru',
    Mangalore: 'Mangaluru',
    Allahabad: 'Prayagraj',
    Benares: 'Varanasi',
    Vizag: 'Visakhapatnam',
    Pondicherry: 'Puducherry',
    'New Delhi': 'Delhi',
  }),
)('%s is %s, however it is typed', (former, present) => {
  expect([former, ` ${former.toUpperCase()} `, present.toLowerCase()].map(cityName)).toEqual([
    present,
    present,
    present,
  ]);
});

test('any other city gets one spelling too', () => {
  expect(['navi  mumbai', 'NAVI MUMBAI ', 'navi\u00a0Mumbai'].map(cityName)).toEqual(
    Array(3).fill('Navi Mumbai'),
  );
  expect(['pimpri-chinchwad', 'जयपुर'].map(cityName)).toEqual(['Pimpri-Chinchwad', 'जयपुर']);
});
