import { addDays, DAY_MS, dayOf, type NoteKind } from '@nikhaar/contract';
import { clientNameColumns } from '../features/salon';
import type { VisitRow } from '../features/visits';
import type { DemoSalon } from './add-salon';
import { addRow, type Draft } from './draft';
import { HISTORY_DAYS } from './fill-diary';
import type { Person } from './people';

const NOTES: Record<'hair' | 'other', [NoteKind, string][]> = {
  hair: [
    ['patch_test', 'Behind the left ear, 48 hours. No reaction.'],
    ['colour', 'Roots: 5.3 and 5.0, half and half, with 20 vol for 35 minutes.'],
  ],
  other: [
    ['patch_test', 'Almond oil on the inner arm. No reaction.'],
    ['note', 'Prefers light pressure on the shoulders.'],
  ],
};

const WITH_NOTES = 12;
const LAPSED = 10;
const MESSAGED = 6;

/** Gives a busy salon's clients birthdays and dated notes, and adds some who have lapsed. Half its messages worked. */
export function addClientCare(
  draft: Draft,
  { salon, clients, menu }: DemoSalon,
  crowd: readonly Person[],
): void {
  const today = dayOf(draft.now);
  const { id: salon_id, owner_id } = salon;
  const visits = (draft.rows.appointments as VisitRow[]).filter((visit) => visit.salon_id === salon_id);
  const done = visits
    .filter(({ status }) => status === 'completed')
    .sort((one, other) => other.ends_at - one.ends_at);

  for (const [index, client] of [...clients.values()].entries()) {
    if (index % 2 === 0) Object.assign(client, { birthday: addDays(today, (index * 37) % 365).slice(5) });
  }

  const notes = NOTES[menu.some(({ category }) => category === 'Hair Coloring') ? 'hair' : 'other'];
  const latest = new Map([...done].reverse().map((visit) => [visit.client_id, visit]));
  for (const { client_id, ends_at } of done
    .filter((visit) => latest.get(visit.client_id) === visit)
    .slice(0, WITH_NOTES)) {
    for (const [kind, text] of notes) {
      const note = { kind, text, day: dayOf(ends_at), created_at: ends_at };
      addRow(draft, 'client_notes', { ...note, salon_id, client_id, written_by: owner_id });
    }
  }

  const sentAt = draft.now - 10 * DAY_MS;
  const lapsedBefore = sentAt - HISTORY_DAYS * DAY_MS;
  const reachable = [...clients].filter(([{ phone }]) => phone).map(([, client]) => client);
  const visitsOf = (id: number): VisitRow[] => visits.filter(({ client_id }) => client_id === id);
  const away = crowd
    .filter((person) => person.phone && !clients.has(person))
    .slice(0, LAPSED)
    .map(({ name, phone }, index) => {
      const visited_before_on = addDays(dayOf(lapsedBefore), -9 * index);
      return addRow(draft, 'clients', {
        ...clientNameColumns(name),
        phone,
        salon_id,
        visited_before_on,
        created_at: lapsedBefore,
      });
    });
  const back = reachable.filter(
    ({ id }) => latest.has(id) && visitsOf(id).every(({ created_at }) => created_at > sentAt),
  );
  for (const client of [...away.slice(0, MESSAGED / 2), ...back.slice(0, MESSAGED / 2)]) {
    if (back.includes(client))
      Object.assign(client, { created_at: lapsedBefore, visited_before_on: dayOf(lapsedBefore) });
    addRow(draft, 'client_messages', {
      salon_id,
      client_id: client.id,
      reason: 'lapsed',
      opened_by: owner_id,
      created_at: sentAt,
    });
  }
}
