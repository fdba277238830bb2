import {
  addDays,
  dayOf,
  instantAt,
  isoOf,
  type Language,
  listReminders,
  markReminded,
  type Reminder,
} from '@nikhaar/contract';
import type { Knex } from 'knex';
import { handle, type Route } from '../../platform/http/handle';
import { translatorOf } from '../../platform/language';
import { displayPhone, isLandline } from '../../platform/phone';
import { salonFor } from '../salon';
import { changeVisit, type VisitRow, visitsWithParts } from '../visits';

type Details = Record<'name' | 'salon' | 'when' | 'services' | 'phone', string>;

const TEXTS: Record<Language, (details: Details) => string> = {
  en: ({ name, salon, when, services, phone }) =>
    `Hello ${name}, a reminder of your appointment at ${salon} on ${when}: ${services}. To change it, call ${phone}.`,
  hi: ({ name, salon, when, services, phone }) =>
    `नमस्ते ${name}, याद दिला दें कि ${salon} में आपकी बुकिंग है: ${when}, ${services}। बदलने के लिए ${phone} पर कॉल करें।`,
  mr: ({ name, salon, when, services, phone }) =>
    `नमस्कार ${name}, ${salon} मधल्या तुमच्या बुकिंगची आठवण: ${when}, ${services}. बदलण्यासाठी ${phone} वर कॉल करा.`,
};

function presentReminder(visit: VisitRow, language: Language, sent_by_site: boolean): Reminder {
  const { id, starts_at, client_name, salon, items } = visit;
  const { phone } = visit.client;
  const services = items.map((item) => item.name).join(', ');
  const when = translatorOf(language).dateTime(starts_at);
  const text = TEXTS[language]({
    name: client_name,
    salon: salon.name,
    when,
    services,
    phone: displayPhone(salon.phone),
  });
  return {
    id,
    date: isoOf(starts_at),
    client_name,
    services,
    phone_display: phone && displayPhone(phone),
    whatsapp_url:
      phone && !isLandline(phone) ? `https://wa.me/${phone.slice(1)}?text=${encodeURIComponent(text)}` : null,
    reminded: visit.reminded_for === starts_at,
    sent_by_site,
    coming: visit.coming_for === starts_at,
  };
}

async function presentReminders(db: Knex, visits: VisitRow[]): Promise<Reminder[]> {
  const accounts: { id: number; verified_phone: string | null; language: Language | null }[] = await db(
    'users',
  )
    .select('id', 'verified_phone', 'language')
    .whereIn(
      'id',
      visits.flatMap(({ customer_id }) => customer_id ?? []),
    )
    .orWhereIn(
      'verified_phone',
      visits.flatMap(({ client }) => client.phone ?? []),
    );
  const sent: { appointment_id: number; useless_at: number }[] = await db('outbox')
    .select('appointment_id', 'useless_at')
    .whereIn(
      'appointment_id',
      visits.map(({ id }) => id),
    )
    .whereIn('channel', ['sms', 'whatsapp'])
    .where({ kind: 'reminder', status: 'sent' });

  return visits.map((visit) => {
    const { id, customer_id, client, starts_at } = visit;
    const account = accounts.find((each) =>
      customer_id ? each.id === customer_id : client.phone && each.verified_phone === client.phone,
    );
    const wasSent = sent.some((each) => each.appointment_id === id && each.useless_at === starts_at);
    return presentReminder(visit, account?.language ?? 'en', wasSent);
  });
}

export const reminderRoutes: Route[] = [
  handle(listReminders, async ({ db, user, params, now }) => {
    const salon = await salonFor(db, params.id, user, 'desk');
    const midnight = (days: number): number => instantAt(addDays(dayOf(now), days));
    const visits = await visitsWithParts(db)
      .where({ salon_id: salon.id, status: 'confirmed' })
      .whereBetween('starts_at', [midnight(1), midnight(2) - 1])
      .orderBy(['starts_at', 'id']);
    return presentReminders(db, visits);
  }),

  handle(markReminded, async ({ db, user, params, body }) => {
    await changeVisit({ db, user }, params.id, async (trx, { visit }) => {
      await visit.$query(trx).patch({ reminded_for: body.reminded ? visit.starts_at : null });
    });
  }),
];
