// Sales with their payments, refunds and dues, and the daily totals of them.

export { type Cashier, recordMoney } from './cashier';
export { collectDues, openDue, writeOff } from './dues/collect';
export { dueRoutes } from './dues/routes';
export { type LinesStored, linesSold, linesTakenBack, type SaleVoided, saleVoided } from './events';
export { linkTokenOf } from './link-token';
export { salesData } from './personal-data';
export { saleRoutes } from './routes';
export { type Columns, CreditNoteRow, PaymentRow, SaleLineRow, SaleRow } from './sale-rows';
export { type DrawnLine, drawUp, issuerOf } from './selling/draw-up';
export type { PlannedLine } from './selling/plan-lines';
export { planPackages, storePackages } from './selling/with-packages';
export { advancesOn, billedLinesOf, isCorrectable, statementOf } from './statement';
export { refund } from './taking-back/refund';
export { undoSale, voidSaleOfVisit } from './taking-back/void-sale';
export { carryOver } from './totals/carry-over';
export { checkBooks, mendBooks } from './totals/check-books';
export { readServed, recountClient } from './totals/clients-served';
export { readTotals, type StoredTotals } from './totals/daily-totals';
export { billAsQuoted } from './visit-bills/check-out';
export { checkoutRoutes } from './visit-bills/routes';
export { hasMoneyHistory, moveSalesOfClient, moveSalesOfVisit } from './whose';
