// The arithmetic of commission. It reads and stores nothing.
import { type Commission, monthAt, shareOf, spread, sumOf } from '@nikhaar/contract';
import type { Columns, SaleLineRow } from '../sales';
import type { CommissionRow } from './pay-rows';

export type Earning = Columns<CommissionRow> & { created_at: number };

/** A member's services so far in a month, less their refunds, and the part that has earned the higher rate. */
export type Progress = Pick<Earning, 'base_paise' | 'above_paise'>;

export interface Earner {
  staff_id: number;
  share: number;
  base_paise: number;
}

/** After every discount and before GST. A line that sittings cover costs nothing, and earns on what was paid for them. */
function baseOf(line: SaleLineRow): number {
  return 100 * line.total - 2 * line.cgst_paise + line.sitting_paise;
}

const inHundredths = (percent?: number | null): number => Math.round(100 * (percent ?? 0));

/** Who earns on a line that was sold, each with their part of it. */
export function earnersOf(line: SaleLineRow): Earner[] {
  const { kind, staff_id, second_staff_id, second_share } = line;
  if (!staff_id || !['service', 'product'].includes(kind)) return [];
  const whole = baseOf(line);
  if (!second_staff_id || !second_share) return [{ staff_id, share: 100, base_paise: whole }];
  const second = shareOf(whole, second_share, 100);
  return [
    { staff_id, share: 100 - second_share, base_paise: whole - second },
    { staff_id: second_staff_id, share: second_share, base_paise: second },
  ];
}

/**
 * A refund of an early line leaves later ones at their frozen higher rate. The month has then had too much of that
 * rate, which is why `above_paise` is counted: new lines get it only once the month has caught up.
 */
function partAbove(target: number, base: number, { base_paise, above_paise }: Progress): number {
  return Math.max(0, Math.min(base, base_paise + base - 100 * target - above_paise));
}

export function earningOn(
  line: SaleLineRow,
  earner: Earner,
  commission: Commission | null,
  progress: Progress,
): Earning {
  const { id: line_id, salon_id, created_at } = line;
  const isService = line.kind === 'service';
  const rate = inHundredths(isService ? commission?.services : commission?.products);
  const target = isService && commission?.target;
  const above_paise = target ? partAbove(target, earner.base_paise, progress) : 0;
  const above_rate = above_paise ? inHundredths(commission?.above_target) : 0;
  return {
    ...{ ...earner, salon_id, line_id, created_at, rate, above_paise, above_rate },
    target_month: isService ? monthAt(created_at) : null,
    amount_paise: shareOf((earner.base_paise - above_paise) * rate + above_paise * above_rate, 1, 10_000),
  };
}

/**
 * What a refund's or a void's line takes back of the earnings on its original, after the `earlier` ones.
 * It goes by what is left of the line, so that refunds in parts come to exactly what was earned.
 */
export function earningsTakenBack(
  line: SaleLineRow,
  earned: readonly Earning[],
  earlier: readonly Earning[],
): Earning[] {
  const bases = earned.map(({ base_paise }) => base_paise);
  const left = sumOf([...bases, ...earlier.map(({ base_paise }) => base_paise), baseOf(line)]);
  const basesLeft = spread(left, bases);
  return earned.map((first, at) => {
    const { salon_id, staff_id, target_month, share, rate, above_rate } = first;
    const own = [first, ...earlier.filter((each) => each.staff_id === staff_id)];
    const change = (figure: 'base_paise' | 'above_paise' | 'amount_paise'): number =>
      shareOf(first[figure], basesLeft[at] as number, first.base_paise) -
      sumOf(own.map((each) => each[figure]));
    return {
      ...{ salon_id, staff_id, target_month, share, rate, above_rate },
      line_id: line.id,
      created_at: line.created_at,
      base_paise: change('base_paise'),
      above_paise: change('above_paise'),
      amount_paise: change('amount_paise'),
    };
  });
}
