import type { BalanceKind } from '@nikhaar/contract';

const words = (list: string): string[] => list.split(' ');

/** The headers of a column that holds one kind of balance, on a report of balances or a list of clients. */
export const KIND_HEADERS: Record<BalanceKind, string[]> = {
  wallet: words(
    'walletbalance walletbal walletamount ewalletbalance prepaidbalance advancebalance creditbalance storecredit wallet ewallet prepaid advance जमा वॉलेट',
  ),
  sittings: words(
    'sittingsleft sessionsleft remainingsessions remainingsittings sessionsremaining sittingsremaining balancesessions balancesittings sessionbalance pendingsessions pendingsittings sittings sessions सिटिंग',
  ),
  membership: words('membership'),
  due: words(
    'balancedue amountdue dueamount dueamt totaldue outstandingamount outstandingbalance outstanding pendingamount pendingpayment unpaid dues due udhaar udhar baki baaki उधार उधारी बकाया बाकी',
  ),
  gift_card: words('giftcardbalance voucherbalance giftcard giftvoucher voucher'),
};
