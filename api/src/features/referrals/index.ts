// Invitations between customers, and their rewards.

export { customerReferralRoutes } from './customer-routes';
export { ownerReferralRoutes } from './owner-routes';
export { rewardReferral, withdrawReferralReward } from './reward';
