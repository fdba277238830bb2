// Checkout, payments and receipts.

export { chargesOf } from './bill';
export { ReceiptRow } from './payment-rows';
export { salesData } from './personal-data';
export { issuePlainReceipt, letterheadOf } from './receipt';
export { checkoutRoutes } from './routes';
export { undoCheckout } from './undo-checkout';
