import { visit as visitRecord } from '@nikhaar/contract';
import type { Knex } from 'knex';
import * as z from 'zod/mini';
import { loadInTurns } from '../../platform/db/batches';
import { NOBODY, type PersonalData } from '../../platform/personal-data';
import type { UserRow } from '../identity';
import { membersNamedAfter } from '../salon';
import { historyOf, NAMING_EVENTS } from './history';
import { visitsWithParts } from './load';
import { presentVisit } from './present';

/** The visits that an account booked. */
export function visitIdsOf(db: Knex, user: UserRow): Promise<number[]> {
  return db('appointments').where('customer_id', user.id).pluck('id');
}

export const visitsData: PersonalData = {
  tables: ['appointments', 'appointment_items', 'appointment_events', 'holds'],

  async exportOf(db, user) {
    const appointments: object[] = [];
    const all = db('appointments').where('customer_id', user.id).orderBy('id');
    for await (const batch of loadInTurns(
      all,
      (ids) => visitsWithParts(db).findByIds(ids).orderBy('id'),
      50,
    )) {
      for (const visit of batch) {
        const own = { visit, side: 'customer' } as const;
        appointments.push({ ...z.parse(visitRecord, presentVisit(own)), history: await historyOf(db, own) });
      }
    }
    return { appointments };
  },

  async erase(trx, user) {
    const visitIds = await visitIdsOf(trx, user);
    await trx('appointments')
      .update({ client_name: NOBODY, for_name: null, note: null })
      .whereIn('id', visitIds);
    await trx('appointment_events')
      .update({ details: '{}' })
      .whereIn('appointment_id', visitIds)
      .whereIn('kind', NAMING_EVENTS);
    await trx('appointment_items')
      .update({ staff_name: NOBODY })
      .whereIn('staff_id', await membersNamedAfter(trx, user));
  },
};
