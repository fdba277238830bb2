// Writes commission in the transaction of the sale, the refund or the void, under the salon's lock.
import { instantAt, monthAt } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { type LinesStored, SaleLineRow } from '../sales';
import { MemberRow } from '../salon';
import { earnersOf, earningOn, earningsTakenBack, type Progress } from './commission';
import { CommissionRow } from './pay-rows';

const NO_PROGRESS: Progress = { base_paise: 0, above_paise: 0 };

async function progressOf(trx: Knex, staff_id: number, target_month: string): Promise<Progress> {
  const sums = await trx(CommissionRow.tableName)
    .where({ staff_id, target_month })
    .where('created_at', '>=', instantAt(`${target_month}-01`))
    .sum({ base: 'base_paise' })
    .sum({ above: 'above_paise' })
    .first();
  return { base_paise: Number(sums?.base), above_paise: Number(sums?.above) };
}

/** A member without rates gets entries too, at 0%, so that a target set later in the month counts their work. */
export async function earnCommission(trx: Knex, { saleId }: LinesStored): Promise<void> {
  for (const line of await SaleLineRow.query(trx).where('sale_id', saleId).orderBy('id')) {
    for (const earner of earnersOf(line)) {
      const { id, commission } = await MemberRow.query(trx).findById(earner.staff_id).throwIfNotFound();
      const progress = commission?.target ? await progressOf(trx, id, monthAt(line.created_at)) : NO_PROGRESS;
      await trx(CommissionRow.tableName).insert(earningOn(line, earner, commission, progress));
    }
  }
}

/** A line that was sold before commission was kept has earned nothing, and gives nothing back. */
export async function takeBackCommission(trx: Knex, { saleId }: LinesStored): Promise<void> {
  const lines = await SaleLineRow.query(trx).where('sale_id', saleId).orderBy('id');
  const entries = await CommissionRow.query(trx)
    .whereIn(
      'line_id',
      lines.map(({ id }) => id),
    )
    .orderBy('id');
  const entriesOf = ({ id }: SaleLineRow): CommissionRow[] => entries.filter(({ line_id }) => line_id === id);

  for (const line of lines.filter((each) => each.entry !== 'sale' && entriesOf(each).length === 0)) {
    const [earned = [], ...earlier] = lines
      .filter(({ position }) => position === line.position)
      .map(entriesOf);
    if (earned.length === 0) continue;
    await trx(CommissionRow.tableName).insert(earningsTakenBack(line, earned, earlier.flat()));
  }
}
