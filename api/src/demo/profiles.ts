import { type Gender, WAYS_FOUND, type WayFound } from '@nikhaar/contract';
import type { MemberRow } from '../features/salon';
import { KINDS, type Kind } from './kinds';

const PORTRAITS = 3;

const LINES = [
  'Twelve years in the trade, and still takes time to listen first.',
  'Known for a light hand and honest advice.',
  'Happy to talk you through it in Hindi, Marathi or English.',
  'Trained here, and good with first-timers.',
];

/** The fourth member has none, as on a real team. It draws no random number, so the rest of the demo is unmoved. */
export function profileOf(salonId: number, kind: Kind, index: number, gender: Gender): Partial<MemberRow> {
  if (index >= PORTRAITS) return {};
  const work = KINDS[kind].art.filter((file) => file.startsWith('service-'));
  return {
    about: LINES[(salonId + index) % LINES.length],
    photo: `/images/member-${gender}-${((salonId + index) % PORTRAITS) + 1}.svg`,
    work: work.slice(index).map((file) => `/images/${file}.svg`),
  };
}

const WAYS: readonly WayFound[] = [...WAYS_FOUND, 'instagram', 'instagram', 'poster'];

/** Most online visits come by one of the salon's own links. */
export function wayFoundOf(visitId: number): WayFound | null {
  return WAYS[visitId % 11] ?? null;
}
