// What the team earns: commission, each member's monthly statement, and the months that are paid.

export { earnersOf, earningOn, type Progress } from './commission';
export { memberPayOf } from './figures';
export { earnCommission, takeBackCommission } from './ledger';
export { markPaid } from './mark-paid';
export { payData } from './personal-data';
export { payRoutes } from './routes';
export { payStatementOf } from './statement';
