// A team member's own login: its link, and the little that it may read.

export { stylistLoginRoutes } from './login-routes';
export { endStylistLogins, StylistLoginRow } from './logins';
export { stylistsData } from './personal-data';
export { stylistRoutes } from './routes';
export { tellStylists } from './tell-stylists';
