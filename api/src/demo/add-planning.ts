import type { MemberRow, SalonRow, ServiceRow } from '../features/salon';
import type { Diary } from '../features/visits';
import { addRow, type Draft } from './draft';
import type { Kind } from './kinds';

/** By service, the minutes before the colour develops and those for which it does. */
const PROCESSING: Record<string, [after: number, minutes: number]> = {
  'Root Touch-up': [15, 30],
  'Global Colour': [30, 45],
  Balayage: [60, 45],
  'Henna Colour': [15, 30],
};

const ROOMS: Partial<Record<Kind, [name: string, count: number, categories: string[]]>> = {
  spa: ['Treatment room', 3, ['Massage', 'Spa', 'Facial']],
  ayurveda: ['Therapy room', 2, ['Massage', 'Spa']],
  skin: ['Facial room', 2, ['Facial']],
};

/** Gives a new salon its processing times and its rooms, and a hair salon's senior their own price for colour. */
export function addPlanning(
  draft: Draft,
  salon: SalonRow,
  kind: Kind,
  menu: ServiceRow[],
  [senior]: MemberRow[],
): Diary['rooms'] {
  const [name, count, categories] = ROOMS[kind] ?? [];
  const room =
    name &&
    count &&
    addRow(draft, 'rooms', { salon_id: salon.id, name, count, created_at: salon.created_at });
  for (const service of menu) {
    [service.processing_after = null, service.processing_minutes = null] = PROCESSING[service.name] ?? [];
    service.room_id = room && categories?.includes(service.category) ? room.id : null;
  }
  if (kind === 'hair' && senior) {
    senior.prices = menu
      .filter(({ category }) => category === 'Hair Coloring')
      .map(({ id, price }) => ({ service_id: id, price: Math.round(price / 400) * 500, duration: null }));
  }
  return room ? [room] : [];
}
