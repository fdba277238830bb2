import { DAY_MS, dayOf, formatTime, MINUTE_MS, minuteOfDay } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { holdsOf } from '../../../schedule/holds';
import { stepWith } from '../../../schedule/steps';
import { coverWarnings, loadRota, placeNamed, type Rota, type Work } from '../../booking';
import { MemberRow, type SalonRow } from '../../salon';
import { type Assignment, assignmentsOf, LONGEST_HOLD_MS } from '../../visits';
import type { Item, PlannedVisit } from './visits';

/** A member's time that a stored visit holds, or a line of the file. */
interface Hold extends Pick<Work, 'staff_id' | 'starts_at' | 'held_until'> {
  client_name: string;
  line?: number;
}

export interface Placed extends Item {
  assignment: Assignment;
  clash: string | null;
  warnings: string[];
}

/** The diary as it would be with the file's visits in it. */
export class DraftDiary {
  readonly #rota: Rota;
  /** By member and by each period of 24 hours that they reach into. */
  readonly #holds = new Map<string, Hold[]>();

  constructor(rota: Rota) {
    this.#rota = rota;
  }

  /** `visits` are in order of time. `added` are the members whom the import adds. */
  static async around(
    db: Knex,
    salon: SalonRow,
    visits: PlannedVisit[],
    added: Pick<MemberRow, 'id' | 'name'>[],
  ): Promise<DraftDiary> {
    const [from, until] = [visits[0]?.starts_at ?? 0, (visits.at(-1)?.starts_at ?? 0) + LONGEST_HOLD_MS];
    const rota = await loadRota(db, salon, dayOf(from), dayOf(until));
    rota.members.push(
      ...added.map((member) => Object.assign(new MemberRow(), member, { service_ids: null, hours: null })),
    );
    const diary = new DraftDiary(rota);
    const held: Hold[] = await db('holds')
      .join('appointments as visit', 'visit.id', 'holds.appointment_id')
      .select('holds.staff_id', 'holds.starts_at', 'holds.ends_at as held_until', 'visit.client_name')
      .where('holds.salon_id', salon.id)
      .whereNotNull('holds.staff_id')
      .whereBetween('holds.starts_at', [from - LONGEST_HOLD_MS, until]);
    for (const hold of held) diary.#hold(hold);
    return diary;
  }

  static #keysOf({ staff_id, starts_at, held_until }: Omit<Hold, 'client_name'>): string[] {
    const [first, last] = [Math.floor(starts_at / DAY_MS), Math.floor(held_until / DAY_MS)];
    return Array.from({ length: last - first + 1 }, (_, at) => `${staff_id} ${first + at}`);
  }

  #hold(hold: Hold): void {
    for (const key of DraftDiary.#keysOf(hold))
      if (!this.#holds.get(key)?.push(hold)) this.#holds.set(key, [hold]);
  }

  #clashOf(work: Work): Hold | undefined {
    const overlaps = (hold: Hold): boolean =>
      hold.starts_at < work.held_until && work.starts_at < hold.held_until;
    return DraftDiary.#keysOf(work)
      .map((key) => this.#holds.get(key)?.find(overlaps))
      .find(Boolean);
  }

  /** Prefers whoever is working and free, then free, then working. The member of the service before comes first. */
  #anyoneFor({ quote }: Item, starts_at: number, previous?: number): number {
    const held_until = starts_at + (quote.duration + quote.cleanup_minutes) * MINUTE_MS;
    let best = { id: 0, faults: Number.POSITIVE_INFINITY };
    for (const { id, name } of this.#rota.members.toSorted(
      (a, b) => +(b.id === previous) - +(a.id === previous),
    )) {
      const work = { ...quote, staff_id: id, staff_name: name, starts_at, held_until };
      const faults = (this.#clashOf(work) ? 2 : 0) + coverWarnings(this.#rota, [work]).length;
      if (faults < best.faults) best = { id, faults };
      if (faults === 0) break;
    }
    return best.id;
  }

  /** Gives each service its member and time, says what stands against that, and holds the time. */
  place({ holder, starts_at, items }: PlannedVisit): Placed[] {
    const { members } = this.#rota;
    const ids: number[] = [];
    let start = starts_at;
    for (const item of items) {
      ids.push(item.staff_id ?? this.#anyoneFor(item, start, ids.at(-1)));
      start += item.quote.duration * MINUTE_MS;
    }
    // A line's own price and length hold, whatever its member's are.
    const steps = items.map(({ quote }, at) =>
      stepWith(quote, [{ id: ids[at] as number, gender: null, service_ids: null, prices: null }]),
    );
    const placements = placeNamed(steps, minuteOfDay(starts_at));
    const placed = assignmentsOf(placements, dayOf(starts_at), members).map((assignment, at) => {
      const item = items[at] as Item;
      const work = { ...item.quote, ...assignment };
      const other = this.#clashOf(work);
      const clash = other
        ? `${work.staff_name} has ${other.client_name}${other.line ? ` (line ${other.line})` : ''} from ${formatTime(other.starts_at)} to ${formatTime(other.held_until)}`
        : null;
      return { ...item, assignment, clash, warnings: coverWarnings(this.#rota, [work]) };
    });
    for (const { quote, assignment, line } of placed) {
      for (const { starts_at, ends_at } of holdsOf([{ ...quote, ...assignment, room_id: null }]))
        this.#hold({
          staff_id: assignment.staff_id,
          starts_at,
          held_until: ends_at,
          client_name: holder.name,
          line: line.line,
        });
    }
    return placed;
  }
}
