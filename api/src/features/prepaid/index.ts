// Money that a salon owes its clients: gift cards and referral credit.

export { creditAt, creditBySalon, refundCredit, spendCredit } from './credit/credit';
export { CreditEntryRow } from './credit/credit-entry-row';
export { GiftCardRow } from './gift-cards/gift-card-rows';
export { cancelGiftCard, redeemGiftCard, returnToGiftCard } from './gift-cards/ledger';
export { cardsWithSalon, presentCard } from './gift-cards/present';
export { giftCardRoutes } from './gift-cards/routes';
export { issueCard, OPENED_CARD_MONTHS, openCard, refuseWithoutPremium, sellCard } from './gift-cards/sell';
export { prepaidData } from './personal-data';
