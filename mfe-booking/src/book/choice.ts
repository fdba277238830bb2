import { addDays, type Day, GENDERS, type Gender, MAX_VISIT_SERVICES } from '@nikhaar/contract';

/** What the customer has picked. It lives in the address, so it survives a reload and a detour through sign-in. */
export interface Choice {
  /** In the order picked, which is the order they are done in. */
  serviceIds: number[];
  staffId?: number;
  gender?: Gender;
  date?: Day;
  /** `HH:MM` in IST. */
  time?: string;
}

export function readChoice(query: URLSearchParams): Choice {
  const matching = (name: string, form: RegExp): string | undefined => form.exec(query.get(name) ?? '')?.[0];
  const serviceIds = (query.get('service') ?? '').split(',').map(Number).filter(Number.isInteger);
  const date = matching('date', /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/);
  return {
    serviceIds: [...new Set(serviceIds)].filter((id) => id > 0).slice(0, MAX_VISIT_SERVICES),
    staffId: Number(matching('staff', /^\d+$/)) || undefined,
    gender: GENDERS.find((gender) => gender === query.get('gender')),
    // This turns away 30 February, which would be read as a day in March.
    date: date && addDays(date, 0) === date ? date : undefined,
    time: matching('time', /^([01]\d|2[0-3]):[0-5]\d$/),
  };
}

export function queryOf({ serviceIds, staffId, gender, date, time }: Choice): URLSearchParams {
  const values = { service: serviceIds.join(), staff: staffId, gender, date, time };
  return new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
}
