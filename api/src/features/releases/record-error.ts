import type { ParsedInput, reportPageError } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { isDuplicate } from '../../platform/db/dialect';
import { PageErrorRow } from './page-error-row';
import { scrub } from './scrub';

/** For one side of one version. The last row counts all the kinds that came too late for their own. */
export const MOST_KINDS = 25;
const OTHERS = { page: '', message: 'Other errors', stack: '' };

type Report = ParsedInput<typeof reportPageError>['body'];

/** Counts an error with the others of its kind. Each kind takes a numbered slot, so no race can pass the limit. */
export async function recordError(db: Knex, report: Report, now: number): Promise<void> {
  const group = { remote: report.remote, version: report.version, side: report.side };
  const kind = { page: scrub(report.page), message: scrub(report.message), stack: scrub(report.stack) };

  for (;;) {
    const rows = await PageErrorRow.query(db)
      .where(group)
      .select('id', 'slot', 'page', 'message')
      .orderBy('slot');
    const same = rows.find(({ page, message }) => page === kind.page && message === kind.message);
    const row = same ?? rows[MOST_KINDS - 1];
    if (row) {
      await PageErrorRow.query(db)
        .findById(row.id)
        .patch({ count: PageErrorRow.raw('?? + 1', 'count'), last_seen_at: now });
      return;
    }
    try {
      await PageErrorRow.query(db).insert({
        ...group,
        ...(rows.length === MOST_KINDS - 1 ? OTHERS : kind),
        slot: (rows.at(-1)?.slot ?? 0) + 1,
        count: 1,
        created_at: now,
        last_seen_at: now,
      });
      return;
    } catch (error) {
      if (!isDuplicate(error)) throw error;
    }
  }
}

/** Removes the errors of pruned versions and of earlier shells. */
export async function forgetOtherVersions(db: Knex, known: [string, string][]): Promise<void> {
  const versions = known.map(([, version]) => version);
  const stale = await PageErrorRow.query(db).whereNotIn('version', versions).select('id').limit(500);
  if (stale.length > 0)
    await PageErrorRow.query(db)
      .findByIds(stale.map(({ id }) => id))
      .delete();
}
