import {
  AMENITIES,
  addDays,
  clockOf,
  DAY_MINUTES,
  DAY_MS,
  type DatedHours,
  type Day,
  type DayHours,
  dayOf,
  instantAt,
  WEEKDAYS,
  type Week,
  weekOf,
} from '@nikhaar/contract';
import type { MemberRow, SalonRow, ServiceRow } from '../features/salon';
import type { Diary } from '../features/visits';
import { keyOf } from '../platform/db/key';
import type { Span } from '../schedule/day-plan';
import type { Hold } from '../schedule/holds';
import { addPlanning } from './add-planning';
import { addRow, type Draft, nextId } from './draft';
import { KINDS, type Kind } from './kinds';
import { MENUS } from './menus';
import { firstNames, type Person } from './people';
import { profileOf } from './profiles';
import { AWAITING_APPROVAL, BUSY_SALONS, CITIES, type City, type Listing } from './salon-list';

export interface DemoSalon extends Omit<Diary, 'holds'> {
  kind: Kind;
  isBusy: boolean;
  menu: ServiceRow[];
  holds: Map<Day, Hold[]>;
  clients: Map<Person, { id: number; created_at: number }>;
}

/** Every salon keeps at least this much of its kind's menu. */
const CORE_SERVICES = 6;

function weeklyHours({ random }: Draft, kind: Kind, isBusy: boolean): Week<DayHours> {
  const { hours } = KINDS[kind];
  const [open, close] = random.pick(isBusy ? hours.slice(0, 1) : hours);
  const dayOff = isBusy ? null : random.pick([null, null, 'monday', kind === 'skin' ? 'sunday' : 'tuesday']);
  const sundayClose = !isBusy && random.chance(0.3) ? '17:00' : close;
  return weekOf((day) => ({ isOpen: day !== dayOff, open, close: day === 'sunday' ? sundayClose : close }));
}

function addListing(draft: Draft, city: City, listing: Listing, owner_id: number): SalonRow {
  const { random, now } = draft;
  const [name, kind, [address, locality, pin_code, latitude, longitude], [, reviews], description] = listing;
  const { art, categories } = KINDS[kind];
  const isBusy = BUSY_SALONS.includes(name);
  const domain = `${name.toLowerCase().replace(/[^a-z]/g, '')}.example`;
  const line = String(100 + nextId(draft, 'salons')).padStart(4, '0');

  const columns: Partial<SalonRow> = {
    ...{ owner_id, name, description, address, locality, city, pin_code, latitude, longitude, categories },
    phone: `+91${CITIES[city].code.padEnd(6, '5')}${line}`,
    email: `hello@${domain}`,
    website: isBusy || random.chance(0.6) ? `https://${domain}` : null,
    images: art.slice(0, isBusy ? 4 : random.between(2, 4)).map((file) => `/images/${file}.svg`),
    amenities: AMENITIES.filter((each) => each === 'Air Conditioning' || random.chance(isBusy ? 0.9 : 0.5)),
    business_hours: weeklyHours(draft, kind, isBusy),
    listing_status: AWAITING_APPROVAL.includes(name) ? 'pending' : 'approved',
    booking_window_days: kind === 'bridal' ? 180 : 30,
    min_notice_minutes: kind === 'bridal' ? 120 : 30,
    cancel_cutoff_minutes: kind === 'bridal' ? DAY_MINUTES : 120,
    auto_confirm: !isBusy && kind !== 'bridal' && random.chance(0.4),
    created_at: now - (reviews ? random.between(300, 390) : random.between(1, 5)) * DAY_MS,
    // Filled in when the stored salon is indexed.
    ...{ name_key: '', city_key: '', all_categories: [], category_text: '', search_text: '' },
  };
  return addRow(draft, 'salons', columns) as SalonRow;
}

function addMenu(draft: Draft, salon: SalonRow, kind: Kind, isBusy: boolean): ServiceRow[] {
  const { random } = draft;
  const level = CITIES[salon.city as City].priceLevel * (0.85 + random.next() * 0.3);
  return MENUS[kind]
    .filter((_, index) => isBusy || index < CORE_SERVICES || random.chance(0.7) || kind === 'bridal')
    .map(([name, category, usualPrice, duration, description, extras]) => {
      const step = usualPrice < 200 ? 10 : usualPrice < 2000 ? 50 : 100;
      const columns: Partial<ServiceRow> = {
        ...{ salon_id: salon.id, name, description, duration, category, category_key: keyOf(category) },
        price: Math.round((usualPrice * level) / step) * step,
        price_from: extras?.from ?? false,
        audience: extras?.audience ?? 'everyone',
        cleanup_minutes: extras?.cleanup ?? 0,
        created_at: salon.created_at,
      };
      return addRow(draft, 'services', columns) as ServiceRow;
    });
}

/** The first member works whenever the salon is open. The others each have a different day off. */
function addTeam(
  draft: Draft,
  salon: SalonRow,
  kind: Kind,
  menu: ServiceRow[],
  isBusy: boolean,
): MemberRow[] {
  const { random } = draft;
  const { roles } = KINDS[kind];
  const names = { woman: random.shuffled(firstNames('woman')), man: random.shuffled(firstNames('man')) };

  const size = isBusy ? roles.length : random.between(2, 4);

  // A wedding party needs the whole of a bridal team.
  return roles.slice(0, kind === 'bridal' ? roles.length : size).map(([title, gender, does], index) => {
    const lunch = 13 * 60 + index * 30;
    const columns: Partial<MemberRow> = {
      ...{ salon_id: salon.id, name: names[gender][index], title, gender, created_at: salon.created_at },
      ...profileOf(salon.id, kind, index, gender),
      service_ids: does
        ? menu.filter(({ category }) => does.some((each) => each === category)).map(({ id }) => id)
        : null,
      hours: weekOf((day) => ({
        ...salon.business_hours[day],
        isOpen: salon.business_hours[day].isOpen && day !== WEEKDAYS[index - 1],
        // Bridal work runs for hours, and its teams eat between clients.
        breaks: kind === 'bridal' ? [] : [{ start: clockOf(lunch), end: clockOf(lunch + 30) }],
      })),
    };
    return addRow(draft, 'staff', columns) as MemberRow;
  });
}

function addLeave(draft: Draft, member: MemberRow): Span {
  const { random, now } = draft;
  const first = addDays(dayOf(now), random.between(5, 16));
  return addRow(draft, 'time_off', {
    salon_id: member.salon_id,
    staff_id: member.id,
    kind: 'leave',
    starts_at: instantAt(first),
    ends_at: instantAt(addDays(first, random.between(1, 3))),
    note: random.pick(['Family wedding', 'Training course', 'Visiting home']),
    created_at: now - DAY_MS,
  });
}

function addClosure(draft: Draft, salon: SalonRow): DatedHours {
  const date = addDays(dayOf(draft.now), draft.random.between(6, 20));
  const { open, close } = salon.business_hours.monday;
  draft.rows.salon_exceptions.push({ salon_id: salon.id, date, is_open: false, open, close });
  return { date, isOpen: false, open, close };
}

export function addSalon(draft: Draft, city: City, listing: Listing, ownerId: number): DemoSalon {
  const [name, kind] = listing;
  const isBusy = BUSY_SALONS.includes(name);
  const salon = addListing(draft, city, listing, ownerId);
  const { id: salon_id, created_at } = salon;
  addRow(draft, 'memberships', { salon_id, user_id: ownerId, role: 'owner', created_at });

  const menu = addMenu(draft, salon, kind, isBusy);
  const members = addTeam(draft, salon, kind, menu, isBusy);
  const rooms = addPlanning(draft, salon, kind, menu, members);
  const onLeave = isBusy || draft.random.chance(0.3) ? members.slice(-1) : [];
  const timeOff = onLeave.map((member) => addLeave(draft, member));
  const exceptions = salon_id % 9 === 4 ? [addClosure(draft, salon)] : [];
  return {
    salon,
    kind,
    isBusy,
    menu,
    members,
    rooms,
    timeOff,
    exceptions,
    holds: new Map(),
    clients: new Map(),
  };
}
