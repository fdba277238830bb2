// People who wait for a time to come free, and the offers that hold one for them.

export { watchWaitlists } from './job';
export { offerFreedTime, offerFreeTimes, takeUp } from './offers';
export { waitlistData } from './personal-data';
export { waitlistRoutes } from './routes';
