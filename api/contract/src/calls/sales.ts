import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, flag, id, line, listOf, oneOf, paging, wholeNumber } from '../fields';
import { TAX_SCHEMES } from '../gst';
import { gstin, keyed, MAX_RUPEES, moneyMethod, percent, rupees } from '../money-fields';
import { MONEY_METHODS } from '../records/bill';
import { member } from '../records/member';
import { salonPackage } from '../records/package';
import { creditNote, sale, saleSummary } from '../records/sale';
import { AUDIENCES } from '../taxonomy';
import { day } from '../time-fields';

export const MAX_SALE_LINES = 60;
export const MAX_SALE_VISITS = 20;

const quantity = (min: number): ReturnType<typeof wholeNumber> => wholeNumber('Quantity', { min, max: 999 });
const discounts = {
  discount: clearable(rupees('Discount')),
  discount_percent: clearable(percent('Discount')),
};

/** One of `service_id`, `product_id`, `package_id` and `gift_card`. */
const orderedLine = z.object({
  service_id: clearable(id('Service')),
  product_id: clearable(id('Product')),
  /** It is sold to the bill's client, and the same bill can already use it. */
  package_id: clearable(id('Package')),
  /** Sittings pay for this service: those of its visit's client, or else of the bill's. */
  use_package: clearable(flag('Use package')),
  /** A new card, worth `price`. */
  gift_card: clearable(
    z.object(
      {
        recipient: clearable(line('Recipient', { max: 80 })),
        months: z._default(wholeNumber('Months', { min: 1, max: 36 }), 12),
      },
      'Gift card must be an object',
    ),
  ),
  /** Left out, it is the first of the sale's visits that booked the service, or else the first visit. */
  appointment_id: clearable(id('Appointment')),
  quantity: z._default(quantity(1), 1),
  /** Of one. Left out, it is the quote or the list price. Less than that is stored as a discount. */
  price: clearable(rupees('Price')),
  ...discounts,
  /** Who did or sold it. A booked service has its own member. */
  staff_id: clearable(id('Team member')),
  /** Who shared a service, and the per cent of it that is theirs: by default half. */
  second_staff_id: clearable(id('Second member')),
  second_share: clearable(wholeNumber('Share', { min: 1, max: 99 })),
});
export type OrderedLine = z.output<typeof orderedLine>;

export const TENDER_METHODS = [...MONEY_METHODS, 'gift_card', 'credit', 'wallet'] as const;

const order = z.object({
  /** Who the bill is made out to. Left out, it is the first visit's client, or nobody. */
  client_id: clearable(id('Client')),
  /** The visits that it completes. One for which no service is listed is charged as it was quoted. */
  appointment_ids: z._default(listOf('Appointments', id('Appointment'), MAX_SALE_VISITS), []),
  lines: z._default(listOf('Lines', orderedLine, MAX_SALE_LINES), []),
  ...discounts,
  /**
   * With the visits' advances and `due`, they come to the bill and `dues_paid`. A wallet is tendered at face value.
   * Its bonus and referral credit lower `total`.
   */
  payments: z._default(
    listOf(
      'Payments',
      z.object({
        method: oneOf('Method', TENDER_METHODS),
        amount: rupees('Amount', 1),
        /** A gift card's. */
        code: clearable(line('Gift card code', { max: 40 })),
      }),
      10,
    ),
    [],
  ),
  /** Left for the client to pay later. */
  due: clearable(rupees('Due')),
  /** Of the client's earlier dues, collected now, oldest first. */
  dues_paid: clearable(rupees('Old dues')),
  /** Apart from `payments`. Without a member, a tip is shared by those on the lines. */
  tips: z._default(
    listOf(
      'Tips',
      z.object({ staff_id: clearable(id('Team member')), method: moneyMethod, amount: rupees('Tip', 1) }),
      20,
    ),
    [],
  ),
  /** For an invoice in a business's name. */
  buyer: clearable(
    z.object(
      {
        name: clearable(line('Business name', { max: 120 })),
        gstin: clearable(gstin),
        address: clearable(line('Address', { max: 250 })),
      },
      'Buyer must be an object',
    ),
  ),
});
export type Order = z.output<typeof order>;

const SALE_READS = ['sales', 'visits', 'clients'] as const;

/** What every call that moves a sale's money has. */
export const movesMoney = {
  method: 'POST',
  access: ['salon_owner'],
  changes: ['sales', 'visits', 'clients', 'products', 'packages', 'gift-cards', 'referrals'],
  params: byId,
  headers: keyed,
  retry: { byAnyLogin: true },
  creates: true,
} as const;

export const createSale = defineCall({
  ...movesMoney,
  path: '/api/salons/:id/sales',
  summary: 'Issue a bill, record how it was paid and complete its visits. The amounts must add up',
  body: order,
  output: sale,
});

export const getSale = defineCall({
  method: 'GET',
  path: '/api/sales/:id',
  summary: 'A sale with its document, payments and refunds',
  access: ['salon_owner'],
  reads: SALE_READS,
  params: byId,
  output: sale,
});

export const listSales = defineCall({
  method: 'GET',
  path: '/api/salons/:id/sales',
  summary: "A salon's sales, latest first. `search` is part of a number or of a client's name",
  access: ['salon_owner'],
  reads: SALE_READS,
  params: byId,
  query: z.object({
    ...paging,
    date: z.optional(day),
    client_id: z.optional(id('Client')),
    /** Only those with something still to pay, or with a payment whose method nobody recorded. */
    only: z.optional(oneOf('Only', ['due', 'unrecorded'])),
    search: z.optional(line('Search', { max: 100 })),
  }),
  output: saleSummary,
  paged: true,
});

export const paySale = defineCall({
  ...movesMoney,
  path: '/api/sales/:id/payments',
  summary: "Collect some or all of a sale's due",
  body: z.object({ method: moneyMethod, amount: rupees('Amount', 1) }),
  output: sale,
});

const refund = z.object({
  /** How money goes back. `gift_card` and `wallet` put all of it on the cards and wallets that paid. */
  method: oneOf('Method', [...MONEY_METHODS, 'gift_card', 'wallet']),
  lines: listOf(
    'Lines',
    z.object({
      id: id('Line'),
      /** It is 0 only for a line that came to nothing. */
      amount: rupees('Amount'),
      /** Pieces that go back into stock. For a package, the sittings or rupees to end, if more than `amount` paid for. */
      quantity: clearable(wholeNumber('Quantity', { min: 0, max: MAX_RUPEES })),
    }),
    MAX_SALE_LINES,
  ).check(z.minLength(1, 'Choose what to refund')),
  reason: clearable(line('Reason', { max: 200 })),
});
export type Refund = z.output<typeof refund>;

export const refundSale = defineCall({
  ...movesMoney,
  path: '/api/sales/:id/refunds',
  summary: 'Refund lines of a sale with a credit note. It cancels any due first',
  body: refund,
  output: creditNote,
});

export const voidSale = defineCall({
  method: 'POST',
  path: '/api/sales/:id/undo',
  summary: "Void one of today's sales: its money goes back, its visits reopen, and its number stays used",
  access: ['salon_owner'],
  changes: movesMoney.changes,
  params: byId,
  output: sale,
});

export const keepAdvance = defineCall({
  ...movesMoney,
  path: '/api/appointments/:id/kept-advance',
  summary: "Keep a no-show's or a late cancellation's advance, as a sale",
  output: sale,
});

export const correctPayment = defineCall({
  ...movesMoney,
  path: '/api/payments/:id/correction',
  summary: "Put right a payment's wrong or unrecorded method, with two new entries. Answers with the second",
  body: z.object({ method: moneyMethod }),
  output: z.object({ id: z.int() }),
});

export const shareSale = defineCall({
  method: 'POST',
  path: '/api/sales/:id/link',
  summary: "The secret of a sale's private link, made at the first asking",
  access: ['salon_owner'],
  changes: ['sales'],
  params: byId,
  output: z.object({ token: z.string() }),
});

export const voidGiftCard = defineCall({
  ...movesMoney,
  path: '/api/gift-cards/:id/refund',
  summary: 'Void an unspent gift card and give its price back',
  body: z.object({ method: moneyMethod }),
  output: z.object({ id: z.int(), refunded: z.int() }),
});

const onSale = {
  id: z.int(),
  name: z.string(),
  price: z.int(),
  /** Per cent today, or null when the salon charges no GST. */
  gst_rate: z.nullable(z.int()),
  /** How many were sold in the last 90 days. */
  sold: z.int(),
};

const till = z.object({
  scheme: z.enum(TAX_SCHEMES),
  gstin: z.nullable(z.string()),
  upi_id: z.nullable(z.string()),
  can_sell_gift_cards: z.boolean(),
  services: z.array(
    z.object({
      ...onSale,
      price_from: z.boolean(),
      duration: z.int(),
      category: z.string(),
      audience: z.enum(AUDIENCES),
    }),
  ),
  products: z.array(z.object({ ...onSale, barcode: z.nullable(z.string()), stock: z.int() })),
  /** `gst_rate` is null for a wallet, which is taxed when it is spent. */
  packages: z.array(z.extend(salonPackage, { gst_rate: onSale.gst_rate })),
  /** `service_ids` is null for a member who does everything. */
  members: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      service_ids: z.nullable(z.array(z.int())),
      prices: z.nullable(member.shape.prices),
    }),
  ),
});
export type Till = z.output<typeof till>;

export const getTill = defineCall({
  method: 'GET',
  path: '/api/salons/:id/till',
  summary: 'Everything that can go on a bill today, the most sold first',
  access: ['salon_owner'],
  reads: ['menu', 'team', 'products', 'packages', 'tax', 'salons'],
  params: byId,
  output: till,
});
