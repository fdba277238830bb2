import * as contract from '@nikhaar/contract';
import sharp from 'sharp';
import { CREDENTIALS, PRIVATE } from './marketplace';
import { SALON_DETAILS } from './open-salon';
import { codeAt } from './second-factor';
import { newSubscription } from './servers/push';
import { signed } from './servers/razorpay';
import { at, MONDAY, THURSDAY, WEDNESDAY } from './test-api';

export const OWNER = ['owner'];
export const ADMIN = ['admin'];
export const CUSTOMER = ['customer'];
export const SALON = ['owner', 'desk'];
export const BOTH_SIDES = [...CUSTOMER, ...SALON];
/** Both have a stylist's login at the salon: one on a customer's account, and one on a salon account. */
export const STYLISTS = ['stylist', 'stylistOnSalonAccount'];
const ANY_CUSTOMER = ['customer', 'otherCustomer', 'stylist'];
const ANY_OWNER = ['owner', 'otherOwner', 'stylistOnSalonAccount'];
const ANY_SALON = [...ANY_OWNER, 'desk'];
const SIGNED_IN = [...ANY_CUSTOMER, ...ANY_SALON, ...ADMIN];
export const EVERYONE = ['visitor', ...SIGNED_IN];
export const PREVIEWERS = [...OWNER, ...ADMIN];

const date = at(WEDNESDAY, '17:00');
const range = { from: WEDNESDAY, to: WEDNESDAY };
const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
  .png()
  .toBuffer();

/** A call's input that names one of the marketplace's records. `rest` may be a function of the marketplace. */
const on =
  (record, rest = {}) =>
  (m) => {
    const { params, ...input } = typeof rest === 'function' ? rest(m) : rest;
    return { params: { id: m[record].id, ...params }, ...input };
  };
const body = (fields) => () => ({ body: fields });
const forSalon = (query) => (m) => ({ query: { ...query, salon_id: m.salon.id } });
const haircut = (m) => ({ query: { service_id: m.service.id, date: WEDNESDAY } });
const beingMoved = (m) => ({ query: { ...haircut(m).query, appointment_id: m.visit.id } });
const walkIn = (m) => ({ body: { name: 'Tara', service_ids: [m.service.id], date } });
const partyOfOne = (m) => ({
  body: { ready_by: at(WEDNESDAY, '18:00'), guests: [{ name: 'Tara', service_ids: [m.service.id] }] },
});
const once = { 'idempotency-key': 'once' };
const inCash = (amount) => ({ headers: once, body: { method: 'cash', amount } });
const confirmed = { current_password: CREDENTIALS.password };
const APP_KEY = 'A'.repeat(32);
const depositLink = (rest) => (m) => ({ params: { token: m.depositToken }, ...rest });
const csv = (text) => ({ file: new Blob([text]) });

/** Each call's name, who may make it, and valid input. Words after the name mark a further case of it. */
// biome-ignore format: one row a line
export const TABLE = {
  getSite: [EVERYONE],
  register: [EVERYONE, body({ username: 'newcomer', password: 'marigold-tuesday', name: 'New Comer', email: 'new@example.com' })],
  login: [EVERYONE, body(CREDENTIALS)],
  logout: [EVERYONE],
  'startGoogleSignIn, which is not configured': [[]],
  finishGoogleSignIn: [EVERYONE],
  'sendPhoneCode, which is not configured': [[], body({ phone: '98765 43210' })],
  'signInByPhone, which is not configured': [[], body({ phone: '98765 43210', code: '123456' })],
  'verifyPhone, which is not configured': [[], body({ phone: '98765 43210', code: '123456' })],
  'getDemoCode, outside a demo': [[], () => ({ query: { number: '98765 43210' } })],
  'verifyWhatsAppWebhook, which is not configured': [[], () => ({ query: { 'hub.verify_token': 'a', 'hub.challenge': '1' } })],
  'hearFromWhatsApp, which is not configured': [[]],
  listMyBalances: [ANY_CUSTOMER],
  getClientReach: [SALON, on('client')],
  setClientReach: [SALON, on('client', { body: { linked: false } })],
  listReminders: [SALON, on('salon')],
  setVisitStage: [SALON, on('visit', { body: { stage: 'expected' } })],
  setOwnVisitStage: [['stylist'], on('repeating', { body: { stage: 'expected' } })],
  listRooms: [SALON, on('salon')],
  createRoom: [OWNER, on('salon', { body: { name: 'Spa room', count: 2, service_ids: [] } })],
  updateRoom: [OWNER, on('room', { body: { count: 3 } })],
  deleteRoom: [OWNER, on('room')],
  previewRepeats: [SALON, on('repeating', { body: { every_weeks: 3, count: 2 } })],
  bookRepeats: [SALON, on('repeating', { body: { every_weeks: 3, count: 2 } })],
  moveFollowing: [SALON, on('repeating', { body: { override: true } })],
  cancelFollowing: [SALON, on('repeating')],
  getQueue: [SALON, on('salon')],
  joinQueue: [SALON, on('salon', (m) => ({ body: { name: 'Tara', service_ids: [m.service.id] } }))],
  confirmQueue: [SALON, on('salon')],
  startFromQueue: [SALON, on('queued', { body: { override: true } })],
  leaveQueue: [SALON, on('queued')],
  joinWaitlist: [ANY_CUSTOMER, on('salon', (m) => ({ body: { service_ids: [m.service.id], date: WEDNESDAY } }))],
  listMyWaitlist: [ANY_CUSTOMER],
  leaveWaitlist: [BOTH_SIDES, on('waiting')],
  listWaitlist: [SALON, on('salon')],
  addToWaitlist: [SALON, on('salon', (m) => ({ body: { name: 'Tara', service_ids: [m.service.id], date: WEDNESDAY } }))],
  bookOffer: [SALON, on('offered')],
  planParty: [EVERYONE, on('salon', partyOfOne)],
  bookParty: [ANY_CUSTOMER, on('salon', partyOfOne)],
  getParty: [BOTH_SIDES, on('party')],
  planPartyMove: [BOTH_SIDES, on('party', { body: { ready_by: date } })],
  moveParty: [BOTH_SIDES, on('party', { body: { ready_by: at('2030-01-12', '18:00') } })],
  setPartyStatus: [BOTH_SIDES, on('party', { body: { status: 'cancelled' } })],
  findPartySalons: [EVERYONE, body({ city: 'Mumbai', ready_by: date, guests: [{ services: ['Men’s Haircut'] }] })],
  markReminded: [SALON, on('visit', { body: { reminded: true } })],
  getUser: [SIGNED_IN],
  updateUser: [SIGNED_IN, body({ name: 'Another Name' })],
  getAccount: [SIGNED_IN],
  changePassword: [SIGNED_IN, body({ ...confirmed, password: 'jasmine-thursday' })],
  setLanguage: [SIGNED_IN, body({ language: 'en' })],
  setChannels: [SIGNED_IN, body({ wants_sms: false })],
  requestPasswordReset: [EVERYONE, body({ email: PRIVATE.email })],
  resetPassword: [EVERYONE, (m) => ({ body: { token: m.resetToken, password: 'jasmine-thursday' } })],
  requestVerification: [SIGNED_IN],
  'verifyEmail, when it is verified': [SIGNED_IN, body({ token: 'spent' })],
  unsubscribe: [EVERYONE, (m) => ({ query: { token: m.unsubscribeToken } })],
  openUnsubscribePage: [EVERYONE, (m) => ({ query: { token: m.unsubscribeToken } })],
  downloadMyData: [SIGNED_IN],
  closeAccount: [[...ANY_CUSTOMER, ...ANY_SALON], body(confirmed)],
  'finishGoogleWithCode, when no sign-in waits': [[], body({ code: '123456' })],
  getSecondFactor: [SIGNED_IN],
  makeSecondFactorKey: [SIGNED_IN],
  turnOnSecondFactor: [SIGNED_IN, body({ ...confirmed, key: APP_KEY, code: codeAt(APP_KEY, Date.parse(at(MONDAY, '09:00'))) })],
  turnOffSecondFactor: [SIGNED_IN, body(confirmed)],
  renewRecoveryCodes: [SIGNED_IN, body(confirmed)],
  listSessions: [SIGNED_IN],
  getPush: [[...ANY_CUSTOMER, ...ANY_SALON]],
  subscribeToPush: [[...ANY_CUSTOMER, ...ANY_SALON], body(newSubscription('https://push.invalid').subscription)],
  unsubscribeFromPush: [[...ANY_CUSTOMER, ...ANY_SALON]],
  endOneSession: [CUSTOMER, on('session')],
  endOtherSessions: [SIGNED_IN],

  findSalons: [EVERYONE],
  listSuggestions: [EVERYONE],
  listAlternatives: [EVERYONE],
  readSearch: [EVERYONE],
  listCities: [EVERYONE],
  listServiceCategories: [EVERYONE],
  getSalon: [EVERYONE, on('salon')],
  'getSalon, unlisted': [PREVIEWERS, on('unlisted')],
  listServices: [EVERYONE, on('salon')],
  'listServices, unlisted': [PREVIEWERS, on('unlisted')],
  listMembers: [EVERYONE, on('salon')],
  'listMembers, unlisted': [PREVIEWERS, on('unlisted')],
  listExceptions: [EVERYONE, on('salon')],
  'listExceptions, unlisted': [PREVIEWERS, on('unlisted')],
  getAvailability: [EVERYONE, on('salon', haircut)],
  'getAvailability, for a visit being moved': [BOTH_SIDES, on('salon', beingMoved)],
  getAvailableDays: [EVERYONE, on('salon', haircut)],
  'getAvailableDays, for a visit being moved': [BOTH_SIDES, on('salon', beingMoved)],

  listFavourites: [ANY_CUSTOMER],
  listFavouriteIds: [ANY_CUSTOMER],
  addFavourite: [ANY_CUSTOMER, on('salon')],
  'addFavourite, unlisted': [[], on('unlisted')],
  removeFavourite: [ANY_CUSTOMER, on('salon')],

  bookVisit: [ANY_CUSTOMER, (m) => ({ body: { salon_id: m.salon.id, service_id: m.service.id, date } })],
  listMyVisits: [ANY_CUSTOMER],
  listFamilyNames: [ANY_CUSTOMER],
  getVisitCalendar: [BOTH_SIDES, on('visit')],
  getVisit: [BOTH_SIDES, on('visit')],
  moveVisit: [BOTH_SIDES, on('visit', { body: { date } })],
  'setVisitStatus, to cancelled': [BOTH_SIDES, on('visit', { body: { status: 'cancelled' } })],
  'setVisitStatus, to confirmed': [SALON, on('visit', { body: { status: 'confirmed' } })],

  getDepositQuote: [EVERYONE, on('salon', (m) => ({ query: { service_id: m.service.id } }))],
  getVisitDeposit: [BOTH_SIDES, on('depositVisit')],
  getSharedDeposit: [EVERYONE, depositLink()],
  claimDeposit: [EVERYONE, depositLink({ body: { reference: '612345678901' } })],
  openDepositCheckout: [EVERYONE, depositLink()],
  returnFromRazorpay: [EVERYONE, depositLink()],
  hearFromRazorpay: [EVERYONE, on('salon', (m) => ({ headers: { 'x-razorpay-signature': signed('', m.salon.merchant.keys.webhook_secret) } }))],
  getDepositSettings: [OWNER, on('salon')],
  setDepositRules: [OWNER, on('salon', { body: { notice_hours: 24 } })],
  setRazorpayKeys: [OWNER, on('salon', (m) => ({ body: m.salon.merchant.keys }))],
  removeRazorpayKeys: [OWNER, on('salon')],
  listDepositTasks: [SALON, on('salon')],
  answerDepositClaim: [SALON, on('depositClaim', { body: { received: true } })],
  refundDeposit: [SALON, on('forfeitVisit', { headers: once })],
  settleDepositRefund: [SALON, on('depositRefund', { body: { method: 'upi' } })],

  listOwnerVisits: [ANY_SALON],
  'listOwnerVisits, of one salon': [SALON, forSalon()],
  countOwnerVisits: [ANY_SALON],
  'countOwnerVisits, of one salon': [SALON, forSalon()],
  listSalonVisits: [SALON, on('salon')],
  listUnsettledVisits: [SALON, on('salon')],
  listStrandingSalons: [ANY_SALON],
  listDecisions: [ANY_SALON],
  listStrandedVisits: [SALON, on('salon')],
  getDiary: [SALON, on('salon', { query: { date: WEDNESDAY } })],
  bookAtDesk: [SALON, on('salon', walkIn)],
  checkDeskTime: [SALON, on('salon', walkIn)],
  setVisitEnd: [SALON, on('visit', { body: { ends_at: at(WEDNESDAY, '11:15') } })],
  undoVisitStatus: [SALON, on('completed')],
  createBlock: [SALON, on('salon', (m) => ({ body: { staff_id: m.member.id, starts_at: date, ends_at: at(WEDNESDAY, '18:00') } }))],
  deleteBlock: [SALON, on('block')],

  getBill: [BOTH_SIDES, on('visit')],
  checkOutVisit: [SALON, on('visit', (m) => ({ headers: once, body: { discount: m.service.price } }))],
  recordPayment: [SALON, on('visit', { headers: once, body: { kind: 'advance', method: 'cash', amount: 100 } })],
  getSalonUpi: [SALON, on('salon')],
  setSalonUpi: [OWNER, on('salon', { body: { upi_id: 'gulmohar@bank' } })],

  getTill: [SALON, on('salon')],
  createSale: [SALON, on('salon', (m) => ({ headers: once, body: { lines: [{ service_id: m.service.id }], payments: [{ method: 'cash', amount: m.service.price }] } }))],
  getSale: [SALON, on('sale')],
  listSales: [SALON, on('salon')],
  paySale: [SALON, on('sale', inCash(100))],
  refundSale: [SALON, on('sale', (m) => ({ headers: once, body: { method: 'cash', lines: [{ id: m.sale.lines[0].id, amount: 300 }] } }))],
  voidSale: [SALON, on('sale')],
  keepAdvance: [SALON, on('missed', { headers: once })],
  shareSale: [SALON, on('sale')],
  getSharedBill: [EVERYONE, (m) => ({ params: m.billLink })],
  voidGiftCard: [SALON, on('giftCard', { headers: once, body: { method: 'cash' } })],
  getClientDues: [SALON, on('debtor')],
  payClientDues: [SALON, on('debtor', inCash(100))],
  writeOffDues: [OWNER, on('debtor', { headers: once, body: { amount: 100 } })],
  listDebtors: [SALON, on('salon')],

  createPackage: [OWNER, on('salon', { body: { kind: 'wallet', name: 'Gold', price: 5000, value: 6000, valid_months: 12 } })],
  listPackages: [SALON, on('salon')],
  updatePackage: [OWNER, on('package', { body: { price: 2500 } })],
  deletePackage: [OWNER, on('package')],
  listClientPackages: [SALON, on('debtor')],
  getClientPackage: [SALON, on('heldPackage')],
  updateClientPackage: [SALON, on('heldPackage', (m) => ({ body: { shared_with: [m.client.id] } }))],
  'updateClientPackage, to extend it': [OWNER, on('heldPackage', { body: { expires_on: '2035-01-01' } })],
  refundClientPackage: [SALON, on('heldPackage', inCash(100))],
  shareClientPackages: [SALON, on('debtor', { body: {} })],
  getSharedPackages: [EVERYONE, (m) => ({ params: m.packagesLink })],
  getPackagesOwed: [OWNER, on('salon')],
  listHeldPackages: [SALON, on('salon')],

  getDayBook: [SALON, on('salon')],
  'setOpeningCash, before any close': [OWNER, on('unlisted', { body: { amount: 2000 } })],
  addBookEntry: [SALON, on('salon', { headers: once, body: { kind: 'expense', amount: 50 } })],
  'addBookEntry, from the bank': [OWNER, on('salon', { headers: once, body: { kind: 'expense', method: 'bank', amount: 50 } })],
  reverseBookEntry: [SALON, on('expense', { headers: once })],
  correctPayment: [SALON, on('expense', { headers: once, body: { method: 'upi' } })],
  closeDay: [SALON, on('salon', { body: { date: MONDAY, counted_cash: 100, reason: 'Wrong change' } })],
  listDayCloses: [SALON, on('salon')],
  reopenDay: [OWNER, on('dayClose')],
  getMonth: [OWNER, on('salon', { query: { month: '2030-01' } })],
  listExpenses: [OWNER, on('salon', { query: { month: '2030-01' } })],

  listPayTerms: [OWNER, on('salon')],
  listTeamPay: [OWNER, on('salon', { query: { month: '2030-01' } })],
  getPayStatement: [OWNER, on('member', { query: { month: '2030-01' } })],
  markMonthPaid: [OWNER, on('member', { headers: once, body: { month: '2030-01' } })],

  getTaxSettings: [OWNER, on('salon')],
  setTaxSettings: [OWNER, on('salon', { body: { scheme: 'regular', gstin: '27AAPFU0939F1ZV', legal_name: 'A Firm', prefix: 'GH' } })],
  setServiceRate: [OWNER, on('salon', { body: { gst_rate: 18 } })],
  deleteServiceRate: [OWNER, on('rate')],

  listClients: [SALON, on('salon')],
  matchClient: [SALON, on('salon', { query: { name: 'Tara', number: '98765 43210' } })],
  createSalonClient: [SALON, on('salon', { body: { name: 'Tara' } })],
  getSalonClient: [SALON, on('client')],
  updateSalonClient: [SALON, on('client', { body: { notes: 'Prefers mornings' } })],
  listClientVisits: [SALON, on('client')],
  listClientNotes: [SALON, on('client')],
  getLatestClientNotes: [SALON, on('client')],
  addClientNote: [SALON, on('client', { body: { kind: 'colour', text: '6N with 20 vol' } })],
  deleteClientNote: [OWNER, on('clientNote')],
  recordClientMessage: [SALON, on('client', { body: { reason: 'lapsed' } })],
  countMessagedClients: [SALON, on('salon')],
  mergeClients: [SALON, on('client', (m) => ({ body: { client_id: m.spareClient.id } }))],
  deleteSalonClient: [SALON, on('spareClient')],
  setVisitClient: [SALON, on('visit', (m) => ({ body: { client_id: m.spareClient.id } }))],

  sellGiftCard: [SALON, on('salon', { body: { amount: 1000, method: 'cash' } })],
  listGiftCards: [SALON, on('salon')],
  getGiftCardSummary: [SALON, on('salon')],
  getGiftCard: [SALON, on('giftCard')],
  listMyGiftCards: [ANY_CUSTOMER],
  addMyGiftCard: [ANY_CUSTOMER, (m) => ({ body: { code: m.giftCard.code } })],
  getMyReferrals: [ANY_CUSTOMER],
  acceptReferral: [ANY_CUSTOMER, (m) => ({ body: { code: m.referralCode } })],
  getReferralOffer: [OWNER, on('salon')],
  setReferralOffer: [OWNER, on('salon', { body: { reward: 100 } })],
  listSalonReferrals: [OWNER, on('salon')],

  listMySalons: [ANY_SALON],
  listOwnerSalons: [ANY_SALON],
  createSalon: [ANY_SALON, body(SALON_DETAILS)],
  updateSalon: [OWNER, on('salon', { body: { name: 'Another Name' } })],
  closeSalon: [OWNER, on('salon')],
  requestApproval: [OWNER, on('salon')],
  setException: [OWNER, on('salon', { params: { date: THURSDAY }, body: { isOpen: true, open: '10:00', close: '20:00' } })],
  deleteException: [OWNER, on('salon', { params: { date: THURSDAY } })],
  uploadImage: [OWNER, on('salon', { file: new Blob([png]) })],
  orderImages: [OWNER, on('salon', { body: { images: ['/images/salon-1.svg'] } })],
  deleteImage: [OWNER, on('salon', { params: { fileName: 'salon-1.svg' } })],

  listOwnerServices: [ANY_SALON],
  createService: [OWNER, (m) => ({ body: { salon_id: m.salon.id, name: 'Facial', category: 'Facial', price: 900, duration: 45 } })],
  updateService: [OWNER, on('service', { body: { price: 700 } })],
  deleteService: [OWNER, on('service')],

  createProduct: [OWNER, on('salon', { body: { name: 'Hair Wax', price: 300, gst_rate: 18 } })],
  listProducts: [SALON, on('salon')],
  getProduct: [SALON, on('product')],
  updateProduct: [OWNER, on('product', { body: { price: 700 } })],
  deleteProduct: [OWNER, on('product')],
  moveProductStock: [SALON, on('product', { body: { kind: 'received', quantity: 6 } })],
  listStockEntries: [SALON, on('product')],

  createMember: [OWNER, on('salon', { body: { name: 'Tenzin' } })],
  updateMember: [OWNER, on('member', { body: { name: 'Tenzin' } })],
  deleteMember: [OWNER, on('spareMember')],
  uploadMemberPhoto: [OWNER, on('member', { file: new Blob([png]) })],
  uploadMemberWork: [OWNER, on('member', { file: new Blob([png]) })],
  deleteMemberImage: [OWNER, on('member', { params: { fileName: 'member-woman-1.svg' } })],
  findAddress: [EVERYONE, () => ({ params: { name: 'gulmohar-hair-studio' } })],
  getAddress: [OWNER, on('salon')],
  setAddress: [OWNER, on('salon', { body: { name: 'hill-road' } })],
  countWaysFound: [OWNER, on('salon')],
  listLeave: [SALON, on('salon')],
  createLeave: [OWNER, on('spareMember', { body: { first_day: THURSDAY, last_day: THURSDAY } })],
  deleteLeave: [OWNER, on('leave')],

  listCalendarFeeds: [OWNER, on('salon')],
  createCalendarFeed: [OWNER, on('salon', { body: {} })],
  revokeCalendarFeed: [OWNER, on('feed')],
  readCalendarFeed: [EVERYONE, (m) => ({ params: m.feed })],

  listDeskLogins: [OWNER, on('salon')],
  setDeskRights: [OWNER, on('deskLogin', { body: { may_refund: false, max_discount_percent: 10 } })],
  revokeDeskLogin: [OWNER, on('deskLogin')],
  listDeskInvitations: [OWNER, on('salon')],
  createDeskInvitation: [OWNER, on('salon')],
  revokeDeskInvitation: [OWNER, on('invitation')],
  getDeskLink: [ANY_SALON, (m) => ({ params: m.invitation })],
  acceptDeskLink: [ANY_SALON, (m) => ({ params: m.invitation })],

  listStylistLogins: [OWNER, on('salon')],
  inviteStylist: [OWNER, on('spareMember')],
  revokeStylistLogin: [OWNER, on('stylistLogin')],
  getStylistLink: [[...ANY_CUSTOMER, ...ANY_SALON], (m) => ({ params: m.stylistLink })],
  acceptStylistLink: [[...ANY_CUSTOMER, ...ANY_SALON], (m) => ({ params: m.stylistLink })],
  listWorkplaces: [[...ANY_CUSTOMER, ...ANY_SALON]],
  getOwnStatement: [STYLISTS, on('salon', { query: { month: '2030-01' } })],
  getStylistDay: [STYLISTS, on('salon', { query: { date: WEDNESDAY } })],

  importServices: [OWNER, on('salon', csv('Service,Price,Duration\nFacial,900,45'))],
  importBalances: [OWNER, on('salon', csv('Name,Phone,Wallet\nTara Bhatt,98765 43210,3500'))],
  importBookings: [OWNER, on('salon', csv(`Date,Time,Client,Service\n${THURSDAY},5 pm,Tara Bhatt,Haircut`))],
  importClients: [OWNER, on('salon', csv('Name,Phone\nTara Bhatt,98765 43210'))],
  importProducts: [OWNER, on('salon', csv('Item,MRP,GST\nHair Wax,300,18%'))],
  exportEverything: [OWNER, on('salon')],
  exportProducts: [OWNER, on('salon')],
  exportServices: [OWNER, on('salon')],
  exportClients: [OWNER, on('salon')],
  exportClientNotes: [OWNER, on('salon')],
  exportClientMessages: [OWNER, on('salon')],
  exportVisits: [OWNER, on('salon')],
  getGstSummary: [OWNER, on('salon', { query: { month: '2030-01' } })],
  getGstFile: [OWNER, on('salon', { query: { month: '2030-01', file: 'register' } })],

  getReport: [ANY_OWNER, () => ({ query: range })],
  'getReport, of one salon': [OWNER, forSalon(range)],
  getTakings: [ANY_OWNER, () => ({ query: range })],
  'getTakings, of one salon': [OWNER, forSalon(range)],
  listMissedVisits: [ANY_OWNER, () => ({ query: range })],
  'listMissedVisits, of one salon': [OWNER, forSalon(range)],

  listReviews: [EVERYONE, on('salon')],
  'listReviews, unlisted': [PREVIEWERS, on('unlisted')],
  listRecentReviews: [EVERYONE],
  getRatingBreakdown: [EVERYONE, on('salon')],
  'getRatingBreakdown, unlisted': [PREVIEWERS, on('unlisted')],
  listMyReviews: [ANY_CUSTOMER],
  getReviewEligibility: [ANY_CUSTOMER, on('salon')],
  createReview: [CUSTOMER, on('salon', { body: { rating: 5 } })],
  listUnreviewedVisits: [ANY_CUSTOMER],
  updateReview: [CUSTOMER, on('review', { body: { rating: 3 } })],
  deleteReview: [CUSTOMER, on('review')],
  listOwnerReviews: [ANY_OWNER],
  'listOwnerReviews, of one salon': [OWNER, forSalon()],
  setReviewReply: [OWNER, on('review', { body: { reply: 'We are sorry' } })],
  deleteReviewReply: [OWNER, on('review')],
  reportReview: [OWNER, on('review', { body: { reason: 'Unfair' } })],

  listFeaturedSalons: [EVERYONE],
  getBilling: [OWNER, on('salon')],
  requestInvoice: [OWNER, on('salon')],
  withdrawInvoice: [OWNER, on('invoice')],
  listAdminInvoices: [ADMIN],
  markInvoicePaid: [ADMIN, on('invoice')],
  grantTrial: [ADMIN, on('salon', { body: { days: 14 } })],

  getContent: [EVERYONE],
  getPlace: [EVERYONE, () => ({ params: { city: 'mumbai' } })],
  getSitemap: [EVERYONE],
  sendContactMessage: [EVERYONE, body({ name: 'Tara', email: 'tara@example.com', topic: 'other', message: 'A question for you' })],
  listContactMessages: [ADMIN],
  setMessageHandled: [ADMIN, on('message', { body: { handled: true } })],

  listOutbox: [ADMIN],
  retryMessage: [ADMIN, on('failedMail')],

  reportPageError: [EVERYONE, body({ remote: 'shell', version: '0123456789ab', side: 'browser', page: '/', message: 'Error', stack: '' })],
  listReleases: [ADMIN],
  listPageErrors: [ADMIN, () => ({ query: { remote: 'shell', version: '0123456789ab' } })],

  getAdminSummary: [ADMIN],
  listAdminSalons: [ADMIN],
  setSalonApproval: [ADMIN, on('unlisted', { body: { approved: true } })],
  setSalonSuspension: [ADMIN, on('salon', { body: { suspended: true } })],
  listAdminUsers: [ADMIN],
  setUserSuspension: [ADMIN, on('account', { body: { suspended: true } })],
  listAdminReviews: [ADMIN],
  setReviewVisibility: [ADMIN, on('review', { body: { hidden: true } })],
  listAdminActions: [ADMIN],
};

export const CALLS = Object.fromEntries(
  Object.entries(contract).filter(([, each]) => each?.method && each.path),
);
export const callNameOf = (row) => row.split(',')[0];
