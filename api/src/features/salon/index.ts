// A salon's details, logins, menu, team, clients and plan.

export {
  changeSalon,
  findSalon,
  listedSalon,
  ownedSalonIds,
  ownedSalons,
  roleAt,
  salonFor,
  salonIdsOf,
  visibleSalon,
} from './access/access';
export { DeskInvitationRow, SalonLoginRow } from './access/login-rows';
export { changeRecord, ownRecord } from './access/own-record';
export { refuseLargeDiscount, refuseWithout } from './access/rights';
export { deskLoginRoutes } from './access/routes';
export { giveAddress } from './address/addresses';
export { addressRoutes } from './address/routes';
export { clientAtDesk } from './clients/client-at-desk';
export { clientOfAccount } from './clients/client-of-account';
export {
  ClientAliasRow,
  ClientMessageRow,
  ClientNoteRow,
  ClientRow,
  clientNameColumns,
} from './clients/client-rows';
export { datedNotesOf, notesWithAuthors, presentNote } from './clients/dated-notes';
export { chosenClient, findClient, refuseTwin } from './clients/find-client';
export { accountOfNumber, isLinked, linkedClientIds, setLinked } from './clients/linked-clients';
export { addAlias, notesWith, otherPhoneNote, otherPhonesIn } from './clients/other-details';
export { clientsWithTotals, counterLines, presentClient } from './clients/present';
export { hasAgreedAtDesk, recordConsent } from './clients/whatsapp-consent';
export { loadExceptions } from './details/exceptions';
export { isWaitKeptUp, presentSalon, presentSalons } from './details/present';
export { reindexSalon } from './details/reindex';
export { salonRoutes } from './details/routes';
export { refuseIfShut, unlistSalon } from './details/unlist';
export { roomsChanged, type SalonCopied, type SalonUnlisted, salonCopied, salonUnlisted } from './events';
export { removeDiscarded } from './images/files';
export { imageRoutes } from './images/routes';
export { serveImage } from './images/serve';
export { MOST_SERVICES, menuOf, quoteServices, serviceColumns } from './menu/menu';
export { roomRoutes, roomsOf } from './menu/room-routes';
export { serviceRoutes } from './menu/routes';
export { RoomRow, ServiceRow } from './menu/service-row';
export { membersNamedAfter, salonData } from './personal-data';
export { isPremium } from './plan/premium';
export { PremiumInvoiceRow } from './plan/premium-invoice-row';
export { findPremiumInvoice, monthAfter, presentPremiumInvoice } from './plan/premium-invoices';
export { billingRoutes } from './plan/routes';
export { SalonRow } from './salon-row';
export { memberImageRoutes } from './team/image-routes';
export { MemberRow, TimeOffRow } from './team/member-rows';
export { findMember, MOST_MEMBERS, teamOf } from './team/members';
export { clearProfiles } from './team/profile';
export { teamRoutes } from './team/routes';
