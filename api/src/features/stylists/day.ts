import {
  type ClientNote,
  DAY_MS,
  type Day,
  isoOf,
  MINUTE_MS,
  type StylistDay,
  type StylistVisit,
  spanOfDays,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import { groupBy } from '../../platform/group-by';
import { maskContacts } from '../../platform/mask-contacts';
import { loadRota, shiftsOn } from '../booking';
import { datedNotesOf, findSalon } from '../salon';
import { type VisitItemRow, VisitRow } from '../visits';
import type { StylistLoginRow } from './logins';

/** The visits in which the member has a service. A cancelled one is no longer their business. */
function visitsOf(db: Knex, { salon_id, staff_id }: StylistLoginRow): QueryBuilder<VisitRow> {
  return VisitRow.query(db)
    .where({ salon_id })
    .whereNot('status', 'cancelled')
    .whereExists(db('appointment_items').where({ staff_id, appointment_id: db.ref('appointments.id') }));
}

const endOf = ({ starts_at, duration }: VisitItemRow): number => starts_at + duration * MINUTE_MS;

/** Counted by kind, so that many formulas never push a patch test out. */
const NOTES_OF_A_KIND = 3;

function latestNotes(notes: ClientNote[]): StylistVisit['dated_notes'] {
  const latest = [...groupBy(notes, ({ kind }) => kind).values()].flatMap((own) =>
    own.slice(0, NOTES_OF_A_KIND),
  );
  return notes
    .filter((note) => latest.includes(note))
    .map((note) => ({ ...note, text: maskContacts(note.text) }));
}

function presentPart(visit: VisitRow, items: VisitItemRow[], notes: ClientNote[]): StylistVisit {
  return {
    id: visit.id,
    status: visit.status,
    client_name: maskContacts(visit.client_name),
    for_name: maskContacts(visit.for_name),
    note: maskContacts(visit.note),
    client_notes: maskContacts(visit.client.notes),
    dated_notes: latestNotes(notes.filter(({ client_id }) => client_id === visit.client_id)),
    arrived_at: visit.arrived_at ? isoOf(visit.arrived_at) : null,
    started_at: visit.started_at ? isoOf(visit.started_at) : null,
    starts_at: isoOf(Math.min(...items.map(({ starts_at }) => starts_at))),
    ends_at: isoOf(Math.max(...items.map(endOf))),
    items: items.map((item) => ({
      name: item.name,
      starts_at: isoOf(item.starts_at),
      ends_at: isoOf(endOf(item)),
    })),
  };
}

export async function dayOfChair(db: Knex, chair: StylistLoginRow, date: Day): Promise<StylistDay> {
  const isOwn = ({ staff_id }: { staff_id: number }): boolean => staff_id === chair.staff_id;
  const [first, last] = spanOfDays(date);
  const rota = await loadRota(db, await findSalon(db, chair.salon_id), date, date);
  const visits = await visitsOf(db, chair)
    // A visit that began the evening before can run past midnight.
    .whereBetween('starts_at', [first - DAY_MS, last])
    .where('ends_at', '>', first)
    .withGraphFetched('[items, client]')
    .orderBy('id');
  const notes = await datedNotesOf(
    db,
    visits.map(({ client_id }) => client_id),
  );

  return {
    date,
    working: shiftsOn(rota, date).members.find(({ id }) => id === chair.staff_id)?.working ?? [],
    time_off: rota.timeOff.filter(isOwn).map(({ id, kind, starts_at, ends_at, note }) => ({
      id,
      kind,
      starts_at: isoOf(starts_at),
      ends_at: isoOf(ends_at),
      note: maskContacts(note),
    })),
    visits: visits
      .flatMap((visit) => {
        const items = visit.items.filter(
          (item) => isOwn(item) && item.starts_at <= last && endOf(item) > first,
        );
        return items.length > 0 ? presentPart(visit, items, notes) : [];
      })
      .sort((a, b) => a.starts_at.localeCompare(b.starts_at)),
  };
}
