import { expect, test } from 'vitest';
import { coordinatesIn } from './coordinates';

test.each([
  ' 19.0596, 72.8295 ',
  '(19.0596,72.8295)',
  'geo:19.0596,72.8295?z=17',
  'https://www.google.com/maps/@19.0596,72.8295,17z',
  'https://www.google.com/maps/place/Salon/@19.1,72.9,12z/data=!4m6!3m5!8m2!3d19.0596!4d72.8295!16s',
  'https://www.google.com/maps/search/19.0596,+72.8295/@19.1,72.9,12z',
  'https://www.google.com/maps/search/?api=1&query=19.0596%2C72.8295',
  'https://maps.apple.com/?ll=19.0596,72.8295&q=Salon',
  'https://www.openstreetmap.org/?mlat=19.0596&mlon=72.8295#map=12/19.1/72.9',
  'https://www.openstreetmap.org/#map=17/19.0596/72.8295',
])('finds the place in %s', (pasted) => {
  expect(coordinatesIn(pasted)).toEqual({ latitude: 19.0596, longitude: 72.8295 });
});

test.each(['', 'https://maps.app.goo.gl/AbC123', '14, 2nd Cross', '119.05, 72.82'])(
  'finds none in "%s"',
  (pasted) => {
    expect(coordinatesIn(pasted)).toBeNull();
  },
);
