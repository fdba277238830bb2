import type { Kind } from './kinds';

// In these, {member} and {service} stand for those of the visit that is reviewed.

export const PRAISE: Record<Kind, string[]> = {
  hair: [
    '{member} actually listened. I showed one photo and walked out with exactly that.',
    'First place that has not told me my hair is too thick to do anything with.',
    'Went in nervous after a bad experience elsewhere, and {member} fixed it without any fuss.',
    'Got three compliments before I reached the car. Already booked the next one.',
    '{member} talked me out of an expensive treatment I did not need. That earns loyalty.',
    'The head massage at the basin is worth the trip by itself.',
    'My hair has never behaved this well in humid weather.',
    'They showed me how to get the same finish at home, and it works.',
  ],
  barber: [
    '{member} has the steadiest hands in the city. In and out on time.',
    'Finally a barber who understands “just a little off”.',
    'Fresh blade opened in front of me, hot towel at the end. Old-school done right.',
    'Came in before an interview and left looking like I already had the job.',
    'No upselling and no waiting. {member} remembered how I like it.',
    'My father and I now come together once a month.',
    'Ekdum first class. Clean lines and a fair price.',
  ],
  spa: [
    'I fell asleep within ten minutes, which is the best review I can give.',
    '{member} checked what I wanted at the start and then let me be. Bliss.',
    'Warm towels, a spotless room and not a sound from the road.',
    'Brought my mother for her birthday and she has not stopped talking about it.',
    'Came straight from a night flight and left feeling human again.',
    'Nobody rushed me afterwards. I sat with my tea for a good twenty minutes.',
    'The oils smell wonderful without being heavy. {member} is very skilled.',
  ],
  nails: [
    '{member} is so precise. Two weeks on, it still looks like day one.',
    'Everything came out of a sealed pouch, which I really appreciate.',
    'Took a blurry screenshot along and they matched it perfectly.',
    'The shade range is dangerous. I took longer choosing than they did working.',
    'Gentle, neat and never in a hurry. My new monthly treat.',
    'Came with my sister before a wedding and we both loved the result.',
  ],
  bridal: [
    'I looked like myself, only on my best day. Thank you, {member}.',
    'Twelve hours, a lot of tears and a lot of dancing, and it all still looked perfect.',
    '{member} kept me calm when the rest of the family was anything but.',
    'They studied my outfit and jewellery before suggesting anything. The photographs are gorgeous.',
    'Ready ten minutes early, which in our family is a miracle.',
    'Every aunty at the function asked where I had it done.',
  ],
  skin: [
    '{member} explained each step and why my skin needed it. No redness the next day.',
    'They asked about allergies first and did a patch test. Very professional.',
    'The first clinic that has not tried to sell me a ten-visit package.',
    'My skin is easily upset, and it came through perfectly calm.',
    'Spotless rooms and gentle hands. I could see the difference that evening.',
    'Left with a simple routine that I can actually keep to.',
  ],
  ayurveda: [
    'The real thing, just as I remember it from Kerala. Slept ten hours that night.',
    '{member} was respectful and unhurried, and the oil was exactly the right warmth.',
    'Simple, clean and peaceful. Bring old clothes, they are generous with the oil.',
    'I come every month now. It is the only hour in which I do not look at my phone.',
    'The herbal tea afterwards is a lovely touch.',
    'My parents are hard to please and both asked to come back.',
  ],
  family: [
    'The whole family was done in an hour, and nobody complained, not even the six-year-old.',
    '{member} is quick, neat and always cheerful. I would not go anywhere else.',
    'Honest prices and clean towels. Exactly what a local salon should be.',
    'They were so patient with my grandmother. Thank you.',
    'Booking ahead means no more Sunday queue.',
    'बहुत अच्छी सर्विस, और स्टाफ़ भी बहुत विनम्र है।',
  ],
};

export const GENERAL_PRAISE = [
  'Booked the {service} with {member} and it was worth every rupee.',
  'Started on the dot, and the bill was exactly what the menu said.',
  'Third visit, and just as good as the first.',
  'A friend sent me here for the {service}. Now I am the one sending friends.',
  'Lovely people and a very clean place. Ask for {member}.',
  'New to the area and glad to have found my regular so soon.',
];

export const MILD = [
  'Very happy with the {service}. Parking nearby is a struggle, so take an auto.',
  '{member} did a great job. We started about ten minutes late.',
  'Good work and friendly staff. It gets crowded at the weekend.',
  'A little pricier than my usual place, but you can see where it goes.',
  'No complaints about the {service}. The AC was a bit too cold for me.',
  'The entrance is easy to miss, but it is very nice inside.',
];

export const COMPLAINTS: [comment: string, reply: string][] = [
  [
    'The {service} was fine, but I waited twenty-five minutes despite having a booking.',
    'We are sorry about the wait. We now leave more room between appointments.',
  ],
  [
    'Decent, though it felt rushed towards the end.',
    'That is not how it should feel. Please call us, and we will put it right.',
  ],
  [
    'Not quite what I had asked for. The staff were polite about it.',
    'Thank you for telling us. Do come back, and we will redo it at no charge.',
  ],
];

export const THANKS = [
  'Thank you! {member} was delighted to read this.',
  'It was a pleasure to have you. See you next time.',
  'Thank you for taking the time to write. We have shared it with the team.',
];

export const REPORTED = {
  comment: 'Why pay these prices? My cousin does home visits for half. Message me for her number.',
  reason: 'This is an advertisement for another business.',
};
