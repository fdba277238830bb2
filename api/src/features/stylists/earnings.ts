import type { PayStatement } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { inSnapshot } from '../../platform/db/tables';
import { maskContacts } from '../../platform/mask-contacts';
import { payStatementOf } from '../pay';
import { findMember } from '../salon';
import type { StylistLoginRow } from './logins';

/** The statement that the owner sees, with its typed text masked. */
export async function statementOfChair(
  db: Knex,
  { staff_id }: StylistLoginRow,
  month: string,
  now: number,
): Promise<PayStatement> {
  const member = await findMember(db, staff_id);
  const statement = await inSnapshot(db, (trx) => payStatementOf(trx, member, month, now));
  return {
    ...statement,
    name: maskContacts(statement.name),
    can_pay: false,
    advance_entries: statement.advance_entries.map((entry) => ({ ...entry, note: maskContacts(entry.note) })),
  };
}
