import type { Knex } from 'knex';
import { invalid } from '../../platform/http/refusals';
import type { Actor } from '../identity';
import { movePackagesOfClient } from '../packages';
import { moveSalesOfClient, recountClient } from '../sales';
import { addAlias, type ClientRow, chosenClient, notesWith, otherPhoneNote, refuseTwin } from '../salon';
import { VisitRow } from '../visits';
import { mergedDates, otherBirthdayNote } from './dates';
import { spreadName } from './name-visits';
import { OWN_TABLES } from './own-rows';

/** The kept record wins where the two differ, and what it has no room for goes in its notes. */
function detailsOf(kept: ClientRow, duplicate: ClientRow): Partial<ClientRow> {
  const phone = kept.phone ?? duplicate.phone;
  const email = kept.deskEmail() ?? duplicate.deskEmail();
  const dates = mergedDates(kept, duplicate);
  return {
    ...dates,
    phone,
    email,
    email_confirmed: email !== null,
    notes: notesWith(kept.notes, [
      duplicate.notes,
      duplicate.name_key !== kept.name_key && `Also known as: ${duplicate.name}`,
      duplicate.phone !== phone && duplicate.phone && otherPhoneNote(duplicate.phone),
      ...[kept, duplicate].map((each) => each.email !== email && each.email && `Other email: ${each.email}`),
      otherBirthdayNote(dates, duplicate),
    ]),
    // If the salon made either record, the whole is the salon's.
    user_id: duplicate.user_id && kept.user_id,
    linked_user_id: kept.linked_user_id ?? duplicate.linked_user_id,
    created_at: Math.min(kept.created_at, duplicate.created_at),
  };
}

/**
 * Moves all of a duplicate into the record that is kept. Each visit stays with the account that booked it, so no
 * account gains sight of anything. The caller holds the salon's lock.
 */
export async function mergeInto(
  trx: Knex,
  kept: ClientRow,
  duplicateId: number,
  actor: Actor,
): Promise<void> {
  if (duplicateId === kept.id) throw invalid('client_id', 'Choose another client to merge with this one');
  const duplicate = await chosenClient(trx, kept.salon_id, duplicateId);

  await VisitRow.query(trx).patch({ client_id: kept.id }).where('client_id', duplicate.id);
  for (const table of OWN_TABLES)
    await trx(table).update({ client_id: kept.id }).where('client_id', duplicate.id);
  await moveSalesOfClient(trx, duplicate.id, kept.id);
  await recountClient(trx, kept);
  await movePackagesOfClient(trx, duplicate.id, kept.id);
  await duplicate.$query(trx).delete();

  const { phone } = duplicate;
  if (phone && !kept.phone) await refuseTwin(trx, kept.salon_id, { name: kept.name, phone });
  if (phone) await addAlias(trx, kept, duplicate, actor.now);
  await kept.$query(trx).patch(detailsOf(kept, duplicate));
  await spreadName(trx, kept, actor);
}
