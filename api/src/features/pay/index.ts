// What the team earns: commission, each member's monthly statement, and the months that are paid.

export { memberPayOf } from './figures';
export { earnCommission, takeBackCommission } from './ledger';
export { payData } from './personal-data';
export { payRoutes } from './routes';
export { payStatementOf } from './statement';
