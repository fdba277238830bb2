// `@nikhaar/shell/testing`: all that a component test needs.
export { ok } from '../../api/src/testing/caller';
export { afterMinutes, openDepositSalon, useRazorpay } from '../../api/src/testing/deposits';
export { grantPremium, sellCard } from '../../api/src/testing/gift-cards';
export { openDesk } from '../../api/src/testing/open-desk';
export { openPayroll } from '../../api/src/testing/open-payroll';
export { openSalon, SALON_DETAILS } from '../../api/src/testing/open-salon';
export { openTill, paid } from '../../api/src/testing/open-till';
export { addPackage, sellPackage } from '../../api/src/testing/packages';
export { PASSWORD } from '../../api/src/testing/registered';
export { quickHashOf, withPassword } from '../../api/src/testing/second-factor';
export { settledVisit } from '../../api/src/testing/settled-visits';
export { stylistFor } from '../../api/src/testing/stylists';
export { at, MONDAY, THURSDAY, TUESDAY, WEDNESDAY } from '../../api/src/testing/test-api';
export { pageOf, usePages } from './pages';
export * from './person';
