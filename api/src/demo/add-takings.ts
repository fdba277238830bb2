import { dayOf, type Tender } from '@nikhaar/contract';
import { drawUp, issuerOf } from '../features/sales';
import type { SalonRow } from '../features/salon';
import { numbered, UNREGISTERED } from '../features/tax';
import type { VisitItemRow, VisitRow } from '../features/visits';
import { groupBy } from '../platform/group-by';
import { addRow, type Draft } from './draft';

/** Bills each completed visit at its quoted price. */
export function addTakings(
  draft: Draft,
  salons: (Parameters<typeof issuerOf>[0] & Pick<SalonRow, 'id' | 'owner_id'>)[],
): void {
  const items = groupBy(draft.rows.appointment_items as VisitItemRow[], (item) => item.appointment_id);
  for (const salon of salons) {
    const visits = (draft.rows.appointments as VisitRow[])
      .filter((visit) => visit.salon_id === salon.id && visit.status === 'completed')
      .sort((one, other) => one.ends_at - other.ends_at);
    addRow(draft, 'salons_to_total', { salon_id: salon.id });
    for (const [at, visit] of visits.entries()) {
      const { lines, ...sums } = drawUp(
        (items.get(visit.id) ?? []).map(
          ({ appointment_id, service_id, staff_id, staff_name, name, price }) => ({
            ...{ appointment_id, service_id, staff_id, staff_name, name, price },
            ...{ kind: 'service', quantity: 1, discount: 0, rated: null },
          }),
        ),
        'none',
      );
      const tender: Tender = {
        kind: 'payment',
        method: draft.random.pick(['upi', 'upi', 'cash', 'card']),
        amount: sums.total,
      };
      const shared = { salon_id: salon.id, created_at: visit.ends_at };
      const { id: sale_id } = addRow(draft, 'sales', {
        ...{ ...shared, ...sums, ...numbered('', at + 1), scheme: 'none', due: 0, dues_paid: 0 },
        ...{ client_id: visit.client_id, client_name: visit.client_name, sold_by: salon.owner_id },
        ...{ issuer: issuerOf(salon, UNREGISTERED), tenders: [tender], work_day: dayOf(visit.starts_at) },
      });
      for (const line of lines) addRow(draft, 'sale_lines', { ...line, ...shared, sale_id });
      addRow(draft, 'payments', {
        ...tender,
        ...shared,
        sale_id,
        appointment_id: visit.id,
        taken_by: salon.owner_id,
      });
      Object.assign(visit, { sale_id, billed: sums.total });
    }
  }
}
