// What customers and owners are told, and when.

export { announce, announceBooking, announceToNewClient } from './announce';
export { notificationsData } from './personal-data';
export { devicesAt, queuePush } from './push/queue-push';
export { pushRoutes } from './push/routes';
export { mayWhatsApp } from './recipient';
export { reminderRoutes } from './reminder-routes';
export { ringAlarms } from './ring-alarms';
export { setAlarms } from './set-alarms';
export { tellOfBill } from './tell-bill';
export { tellCustomer } from './tell-customer';
export { tellOfAccount, tellOfListing, tellOfModeration, tellOfPremium } from './tell-decision';
export { tellOfDeposit } from './tell-of-deposit';
export { tellOfOffer } from './tell-of-offer';
export { tellOfReview, tellOwner } from './tell-owner';
export { dropSiblingNews, groupOf } from './together';
export { unsubscribeRoutes } from './unsubscribe-routes';
export { whatsAppRoutes } from './whatsapp/routes';
