import { AMENITIES, addDays, clockOf, DAY_MS, instantAt, WEEKDAYS, weekOf } from '@nikhaar/contract';
import { KINDS, type Kind, type TeamRole } from '../../api/src/demo/kinds';
import { MENUS } from '../../api/src/demo/menus';
import { firstNames } from '../../api/src/demo/people';
import type { Random } from '../../api/src/demo/random';
import { searchColumns } from '../../api/src/features/salon/details/reindex';
import type { ServiceRow } from '../../api/src/features/salon/menu/service-row';
import type { SalonRow } from '../../api/src/features/salon/salon-row';
import type { MemberRow } from '../../api/src/features/salon/team/member-rows';
import type { Diary } from '../../api/src/features/visits/availability/load-diary';
import { keyOf } from '../../api/src/platform/db/key';
import { CITIES, madeUpWord } from './names';
import { BIG_CITY, BIG_SALON, BUSY, NOW, type Size, TODAY } from './plan';
import type { Writer } from './writer';

export interface Place extends Diary {
  salon: SalonRow;
  members: MemberRow[];
  menu: ServiceRow[];
}

const OPENED_AT = NOW - 800 * DAY_MS;
const KIND_NAMES: Record<Kind, string> = {
  hair: 'Hair Studio',
  family: 'Family Salon',
  barber: 'Barbers',
  spa: 'Day Spa',
  nails: 'Nail Bar',
  skin: 'Skin Clinic',
  bridal: 'Bridal Studio',
  ayurveda: 'Ayurveda',
};
const GRADES = [
  ['', 1],
  ['Signature ', 1.4],
  ['Luxury ', 2],
] as const;

/** The demo's menu for that kind of salon, with dearer grades of most lines: about 20 services. */
function addMenu(writer: Writer, random: Random, salon_id: number, kind: Kind): ServiceRow[] {
  const level = 0.7 + random.next() * 0.8;
  return MENUS[kind].flatMap(([name, category, price, duration, description, extras]) =>
    GRADES.filter(([grade]) => !grade || random.chance(0.7)).map(([grade, factor]) => {
      const columns: Partial<ServiceRow> = {
        ...{ salon_id, name: grade + name, description, duration, category, category_key: keyOf(category) },
        price: Math.round((price * level * factor) / 10) * 10,
        price_from: extras?.from ?? false,
        audience: extras?.audience ?? 'everyone',
        cleanup_minutes: extras?.cleanup ?? 0,
        created_at: OPENED_AT,
      };
      return writer.add('services', columns) as ServiceRow;
    }),
  );
}

function addMember(writer: Writer, random: Random, place: Place, [title, gender, does]: TeamRole): void {
  const { salon, menu, members } = place;
  const lunch = 13 * 60 + (members.length % 4) * 30;
  const own = menu.filter(({ category }) => does?.some((each) => each === category));
  const columns: Partial<MemberRow> = {
    ...{ salon_id: salon.id, name: random.pick(firstNames(gender)), title, gender, created_at: OPENED_AT },
    service_ids: own.length > 0 ? own.map(({ id }) => id) : null,
    hours: weekOf((day) => ({
      ...salon.business_hours[day],
      isOpen: salon.business_hours[day].isOpen && day !== WEEKDAYS[(members.length - 1) % 7],
      breaks: [{ start: clockOf(lunch), end: clockOf(lunch + 30) }],
    })),
  };
  members.push(writer.add('staff', columns) as MemberRow);
}

function addAbsences(writer: Writer, random: Random, place: Place): void {
  const { salon, members } = place;
  const date = addDays(TODAY, random.between(1, 28));
  if (random.chance(0.3)) {
    const leave = {
      staff_id: random.pick(members).id,
      starts_at: instantAt(date),
      ends_at: instantAt(addDays(date, 2)),
    };
    place.timeOff.push(
      writer.add('time_off', { ...leave, salon_id: salon.id, kind: 'leave', created_at: OPENED_AT }),
    );
  } else if (random.chance(0.15)) {
    const { open, close } = salon.business_hours.monday;
    writer.addWithoutId('salon_exceptions', { salon_id: salon.id, date, is_open: false, open, close });
    place.exceptions.push({ date, isOpen: false, open, close });
  }
}

export function addSalon(writer: Writer, random: Random, id: number, { bigCityEvery }: Size): Place {
  const teamSize = id === BIG_SALON.id ? BIG_SALON.members : BUSY.ids.includes(id) ? BUSY.members : undefined;
  const kind = teamSize ? 'family' : random.favour(Object.keys(KIND_NAMES) as Kind[]);
  const { art, categories, hours, roles } = KINDS[kind];
  const [open, close] = random.pick(hours);
  const dayOff = teamSize ? null : random.pick([null, null, 'monday', 'tuesday']);
  const city = id % bigCityEvery === 0 ? BIG_CITY : random.pick(CITIES);
  const menu = addMenu(writer, random, id, kind);

  const details = {
    owner_id: id,
    name: `${madeUpWord(random.between(0, 7999))} ${KIND_NAMES[kind]}`,
    description: menu
      .slice(0, 5)
      .map((service) => service.description)
      .join(' '),
    address: `${random.between(1, 200)} ${madeUpWord(random.between(0, 1999))} Road`,
    locality: `${madeUpWord(random.between(0, 299))} Nagar`,
    city,
    pin_code: String(random.between(110_001, 799_999)),
    latitude: 19 + random.next() * 0.3,
    longitude: 72.8 + random.next() * 0.2,
    phone: `+${919_000_100_000 + id}`,
    images: art.map((file) => `/images/${file}.svg`),
    categories,
    amenities: AMENITIES.filter(() => random.chance(0.5)),
    business_hours: weekOf((day) => ({ isOpen: day !== dayOff, open, close })),
    listing_status: 'approved' as const,
    ...{ booking_window_days: 30, min_notice_minutes: 30, cancel_cutoff_minutes: 120 },
    auto_confirm: random.chance(0.5),
    premium_until: random.chance(0.05) ? NOW + 20 * DAY_MS : null,
    created_at: OPENED_AT,
  };
  const columns: Partial<SalonRow> = { ...details, ...searchColumns(details, menu) };
  const salon = writer.add('salons', columns) as SalonRow;
  writer.add('memberships', { salon_id: id, user_id: id, role: 'owner', created_at: OPENED_AT });

  const place: Place = { salon, menu, members: [], exceptions: [], timeOff: [], rooms: [], holds: [] };
  const size = teamSize ?? random.between(2, 4);
  for (let index = 0; index < size; index++)
    addMember(writer, random, place, roles[index % roles.length] as TeamRole);
  addAbsences(writer, random, place);
  return place;
}
