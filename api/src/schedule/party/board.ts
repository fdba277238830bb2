import { type Range, PARTY_GRID_MINUTES as SLOT } from '@nikhaar/contract';
import { subtract } from '../ranges';
import { Minutes } from './minutes';
import { DAY_SLOTS, type Option, type Problem } from './problem';

/** One service of one guest, with its member and its start. */
export interface Seat {
  option: Option;
  start: number;
}

export interface Taken extends Seat {
  end: number;
  /** When its member is free again. */
  heldUntil: number;
  /** What it holds of its room, beyond what the guest's later services do. */
  inRoom: readonly Range[];
  /** The last service of its run, if that is another one, and the minutes that it added to that one's clean-up. */
  runsInto: Taken | undefined;
  added: number;
}

/** The work that a search has done, in units of about one look at a member's time. */
export interface Effort {
  spent: number;
}

const WORK_OF_TAKING = 4;
const NO_ROOM: readonly Range[] = [];

/**
 * A day with part of a party on it. It knows what members and rooms allow, and nothing of deadlines or waiting.
 * A guest's services go on from the last to the first, and come off the other way.
 */
export class Board {
  readonly problem: Problem;
  readonly effort: Effort;
  /** By guest, the last service first. */
  readonly chains: Taken[][];
  readonly #members: Minutes[];
  readonly #rooms: Minutes[];
  /** By option and slot, whether it could start there before the party came, clean-up aside. */
  readonly #starts: Uint8Array;

  constructor(problem: Problem, effort: Effort) {
    const { day, guests, options, firstSlot, lastMinute } = problem;
    this.problem = problem;
    this.effort = effort;
    this.chains = guests.map(() => []);
    this.#members = day.members.map(({ busy }) => new Minutes(1, busy));
    this.#rooms = day.rooms.map(({ count, busy }) => new Minutes(count, busy));
    this.#starts = new Uint8Array(options.length * DAY_SLOTS);

    for (const option of options) {
      for (const shift of day.members[option.member]?.working ?? []) {
        const latest = Math.min(shift.end, lastMinute) - option.duration;
        for (let slot = Math.max(firstSlot, Math.ceil(shift.start / SLOT)); slot * SLOT <= latest; slot++) {
          effort.spent++;
          const [start, end] = [slot * SLOT, slot * SLOT + option.duration];
          if (
            this.#isFree(option, start, end) &&
            (this.#rooms[option.room]?.isFree(start, end + option.cleanup) ?? true)
          )
            this.#starts[option.id * DAY_SLOTS + slot] = 1;
        }
      }
    }
  }

  couldStart(option: Option, slot: number): boolean {
    return slot >= 0 && slot < DAY_SLOTS && this.#starts[option.id * DAY_SLOTS + slot] === 1;
  }

  /** The earliest of the guest's services that are on the board. */
  topOf(guest: number): Taken | undefined {
    const chain = this.chains[guest] as Taken[];
    return chain.length > 0 ? chain[chain.length - 1] : undefined;
  }

  /** Puts on the guest's service that comes before those that are there, if its member and its room are free. */
  push(guest: number, option: Option, start: number): boolean {
    this.effort.spent++;
    if (!this.couldStart(option, start / SLOT)) return false;
    const end = start + option.duration;
    const next = this.topOf(guest);
    // As in any visit, a member's services that follow at once are a run, whose longest clean-up comes after its last.
    const isRun = next !== undefined && next.start === end && next.option.member === option.member;
    const runsInto = isRun ? (next.runsInto ?? next) : undefined;
    const heldUntil = isRun ? end : end + option.cleanup;
    if (!this.#isFree(option, start, heldUntil)) return false;
    const member = this.#members[option.member] as Minutes;
    const inRoom = option.room < 0 ? NO_ROOM : this.#roomNeeded(guest, option, start);
    for (const range of inRoom) if (!this.#rooms[option.room]?.isFree(range.start, range.end)) return false;

    const added = runsInto ? Math.max(0, runsInto.end + option.cleanup - runsInto.heldUntil) : 0;
    if (runsInto && added > 0) {
      const from = runsInto.heldUntil;
      if (!member.isFree(from, from + added)) return false;
      member.take(from, from + added);
      runsInto.heldUntil += added;
    }

    this.effort.spent += WORK_OF_TAKING;
    member.take(start, start + option.gapStart);
    member.take(start + option.gapEnd, heldUntil);
    for (const range of inRoom) this.#rooms[option.room]?.take(range.start, range.end);
    this.chains[guest]?.push({ option, start, end, heldUntil, inRoom, runsInto, added });
    return true;
  }

  pop(guest: number): void {
    const { option, start, heldUntil, inRoom, runsInto, added } = (
      this.chains[guest] as Taken[]
    ).pop() as Taken;
    const member = this.#members[option.member] as Minutes;
    member.release(start, start + option.gapStart);
    member.release(start + option.gapEnd, heldUntil);
    for (const range of inRoom) this.#rooms[option.room]?.release(range.start, range.end);
    if (runsInto && added > 0) {
      runsInto.heldUntil -= added;
      member.release(runsInto.heldUntil, runsInto.heldUntil + added);
    }
  }

  /** Takes a guest off, and returns what `put` needs to bring them back. */
  lift(guest: number): Seat[] {
    const seats = (this.chains[guest] as Taken[]).slice();
    for (let left = seats.length; left > 0; left--) this.pop(guest);
    return seats;
  }

  put(guest: number, seats: readonly Seat[]): boolean {
    return seats.every(({ option, start }) => this.push(guest, option, start));
  }

  /** Everybody's seats, the last service first. */
  snapshot(): Seat[][] {
    return this.chains.map((chain) => chain.slice());
  }

  restore(plan: readonly Seat[][]): void {
    for (const guest of this.chains.keys()) this.lift(guest);
    for (const [guest, seats] of plan.entries()) this.put(guest, seats);
  }

  #roomNeeded(guest: number, { room, duration, cleanup }: Option, start: number): Range[] {
    const own: Range[] = [];
    for (const { option, inRoom } of this.chains[guest] as Taken[])
      if (option.room === room) own.push(...inRoom);
    return subtract({ start, end: start + duration + cleanup }, own);
  }

  #isFree(option: Option, start: number, heldUntil: number): boolean {
    const member = this.#members[option.member] as Minutes;
    return member.isFree(start, start + option.gapStart) && member.isFree(start + option.gapEnd, heldUntil);
  }
}

/** What a search asks of a plan, besides the deadline. */
export interface Goal {
  /** Nothing starts before this slot. */
  floor: number;
  /** Nobody finishes after the first guest. */
  leadLast: boolean;
}

/** When a guest is ready, or 0 for one who is not on the board. */
export function endOf(seats: readonly Seat[] | undefined): number {
  const last = seats?.[0];
  return last ? last.start + last.option.duration : 0;
}

export function isLeadLast(plan: readonly Seat[][]): boolean {
  return plan.every((seats) => endOf(seats) <= endOf(plan[0]));
}

export function firstSlotOf(plan: readonly Seat[][]): number {
  return Math.min(...plan.map((seats) => (seats.at(-1) as Seat).start)) / SLOT;
}
