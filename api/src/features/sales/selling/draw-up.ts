// Works out a sale's rows. It reads and stores nothing.
import {
  type Discounted,
  formatAddress,
  formatRupees,
  type Issuer,
  MAX_RUPEES,
  STORED_VALUE_KINDS,
  sumBill,
  type TaxScheme,
  taxWithin,
} from '@nikhaar/contract';
import { invalid } from '../../../platform/http/refusals';
import { displayPhone } from '../../../platform/phone';
import type { SalonRow } from '../../salon';
import type { Registration } from '../../tax';
import type { Columns, SaleLineRow } from '../sale-rows';
import type { PlannedLine } from './plan-lines';

export type DrawnLine = Omit<Columns<SaleLineRow>, 'salon_id' | 'sale_id'>;

export interface DrawnUp {
  lines: DrawnLine[];
  discount: number;
  credit: number;
  bonus: number;
  total: number;
}

export function issuerOf(
  salon: Pick<SalonRow, 'name' | 'address' | 'locality' | 'city' | 'phone'>,
  { scheme, gstin, legal_name }: Registration,
): Issuer {
  const letterhead = { name: salon.name, address: formatAddress(salon), phone: displayPhone(salon.phone) };
  return scheme !== 'none' && gstin && legal_name ? { ...letterhead, gstin, legal_name } : letterhead;
}

/** `creditField` is blamed when the referral credit is too much. `bonus` is that of a wallet's payment. */
export function drawUp(
  planned: readonly PlannedLine[],
  scheme: TaxScheme,
  bill: Discounted & { credit?: number; creditField?: string; bonus?: number } = {},
): DrawnUp {
  const { credit = 0, bonus = 0, creditField = 'payments' } = bill;
  if (bill.discount != null && bill.discount_percent != null) {
    throw invalid('discount', 'Give the discount in rupees or in per cent, not both');
  }
  const sums = sumBill(
    planned.map((line) => ({ ...line, isStoredValue: STORED_VALUE_KINDS.includes(line.kind) })),
    bill,
    credit,
    bonus,
  );
  if (sums.items > MAX_RUPEES) throw invalid('lines', `A bill can be at most ${formatRupees(MAX_RUPEES)}`);
  if (sums.discount > sums.discountable) throw invalid('discount', 'The discount is more than the bill');
  if (sums.discount + credit > sums.discountable)
    throw invalid(creditField, 'The referral credit is more than the bill');

  if (sums.discount + credit + bonus > sums.discountable) {
    throw invalid('payments', "The wallet's payment is more than the bill");
  }

  const lines = sums.lines.map(({ byMembership, ...figures }, position): DrawnLine => {
    const { rated, sittingsField, ...line } = planned[position] as PlannedLine;
    const gst_rate = scheme === 'regular' ? (rated?.gst_rate ?? null) : null;
    return {
      ...figures,
      kind: line.kind,
      name: line.name,
      quantity: line.quantity,
      price: line.price,
      entry: 'sale',
      position,
      credit_note_id: null,
      gift_card_id: null,
      client_package_id: null,
      cover: (sittingsField && 'sittings') || (byMembership ? 'membership' : null),
      sitting_paise: 0,
      appointment_id: line.appointment_id ?? null,
      service_id: line.service_id ?? null,
      product_id: line.product_id ?? null,
      staff_id: line.staff_id ?? null,
      staff_name: line.staff_name ?? null,
      second_staff_id: line.second_staff_id ?? null,
      second_staff_name: line.second_staff_name ?? null,
      second_share: line.second_share ?? null,
      gst_rate,
      tax_code: scheme === 'none' ? null : (rated?.tax_code ?? null),
      cgst_paise: taxWithin(figures.total, gst_rate ?? 0).cgst_paise,
    };
  });
  return { lines, discount: sums.discount, credit, bonus, total: sums.total };
}
