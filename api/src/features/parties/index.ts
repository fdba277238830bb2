// Several guests who must all be ready by one time: planning, booking, and changing them together.

export { insertParty } from './book';
export { partiesData } from './party-row';
export { partyRoutes } from './routes';
