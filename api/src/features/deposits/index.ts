// Deposits: when a salon asks for one, how it is paid, and how it goes back.

export { askDeposit, depositColumns, quoteDeposit, refuseChangedDeposit } from './ask';
export { openDepositsOf } from './at-stake';
export { copyDepositRules } from './copy-rules';
export { depositRoutes } from './customer-routes';
export { deskDepositRoutes } from './desk-routes';
export { type DepositNews, depositChanged } from './events';
export { endHolds, stopAwaiting } from './hold';
export { depositsData } from './personal-data';
export { checkLinks } from './razorpay/links';
export { razorpayRoutes } from './razorpay/routes';
export { sendRefunds } from './razorpay/send-refunds';
export { returnDeposit } from './return-money';
export { depositSettingsRoutes } from './settings-routes';
export { depositsHeldBy } from './tasks';
