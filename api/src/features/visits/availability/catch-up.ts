import type { Day } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { heldTimesSince } from '../../../platform/db/revision';
import { groupBy } from '../../../platform/group-by';
import { reachOf, withHolds } from '../../../schedule/day-plan';
import type { DayPlan } from '../../../schedule/free-times';
import { loadHolds } from '../holds';
import type { KeptDiary } from './kept-diary';

interface Behind {
  kept: KeptDiary;
  revision: number;
  touched: Day[];
}

/** Brings kept diaries up to date by reading the holds of the days that writes have touched. It leaves out those that need more. */
export async function catchUp(db: Knex, diaries: readonly KeptDiary[]): Promise<KeptDiary[]> {
  const byId = new Map(diaries.map((kept) => [kept.id, kept]));
  const salons = await db('salons')
    .select('id', 'revision', 'recent_writes')
    .whereIn('id', [...byId.keys()]);
  const behind = salons.flatMap(({ id, revision, recent_writes }): Behind | [] => {
    const kept = byId.get(id) as KeptDiary;
    const changes = revision === kept.revision ? [] : heldTimesSince(kept.revision, recent_writes);
    if (!changes) return [];
    const touched = [...kept.days.keys()].filter((day) => {
      const [from, until] = reachOf(day);
      return changes.some(({ starts_at, ends_at }) => starts_at < until && ends_at > from);
    });
    return { kept, revision, touched };
  });

  const reaches = behind.flatMap(({ touched }) => touched.flatMap(reachOf));
  const ids = behind.flatMap(({ kept, touched }) => (touched.length > 0 ? kept.id : []));
  const holds = ids.length > 0 ? await loadHolds(db, ids, [Math.min(...reaches), Math.max(...reaches)]) : [];
  const bySalon = groupBy(holds, ({ salon_id }) => salon_id);

  return behind.map(({ kept, revision, touched }) => {
    const own = bySalon.get(kept.id) ?? [];
    const days = new Map(kept.days);
    for (const day of touched) days.set(day, withHolds(days.get(day) as DayPlan, day, own));
    return { ...kept, revision, days, hasOffers: kept.hasOffers || own.some(({ offer_id }) => offer_id) };
  });
}
