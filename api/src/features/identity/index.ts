// Accounts, and the ways of signing in to one.

export { changeUser, confirmPassword, signOutEverywhere } from './accounts/change-account';
export { createUser, hasAdmin } from './accounts/create-user';
export { ownAccountRoutes } from './accounts/own-routes';
export { presentUser } from './accounts/present';
export { refuseIfClosed } from './accounts/refuse-if-closed';
export { accountRoutes } from './accounts/routes';
export { type Actor, systemActor } from './actor';
export { googleRoutes } from './google/routes';
export { deadLink, findLink, issueToken } from './links/mailed-links';
export { mailedLinkRoutes } from './links/routes';
export { hashPassword } from './password/passwords';
export { identityData } from './personal-data';
export { hasOnlyPhone, verifiedNumber } from './phone/numbers';
export { phoneRoutes } from './phone/routes';
export { codeChannelsOf, offersWhatsApp } from './phone/send-code';
export { resetSecondFactor } from './second-factor/change';
export { secondFactorRoutes } from './second-factor/routes';
export { sessionRoutes } from './sessions/routes';
export { endSession, sessionIdOf, viewerOf } from './sessions/session';
export { SessionRow } from './sessions/session-row';
export { UserRow } from './user-row';
