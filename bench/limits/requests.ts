import { randomUUID } from 'node:crypto';
import { MAX_IMPORT_ROWS, MINUTE_MS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import type { Sharp } from 'sharp';
import { isMysql } from '../../api/src/platform/db/dialect';
import { insertMany } from '../../api/src/platform/db/insert-many';
import { BIG_SALON } from '../data/plan';
import { clientCsv, clientWorkbook, contactCards, nameCorrections, photo, plain, rateCard } from './files';

export interface Site {
  db: Knex;
  /** The salon that the imports fill and the exports read. */
  salonId: number;
  newSalon: () => Promise<number>;
  /** Throws unless the call succeeds. */
  send: (path: string, form?: FormData, as?: 'owner' | 'customer') => Promise<void>;
}

export interface LargeRequest {
  name: string;
  /** Does what is not to be measured, and returns what is. */
  prepare: (site: Site) => Promise<() => Promise<unknown>>;
}

const OWN_VISITS = 2000;

function formOf(field: string, content: string | Uint8Array, options = {}): FormData {
  const form = new FormData();
  form.set(field, new Blob([content as Uint8Array<ArrayBuffer>]), 'upload');
  form.set('options', JSON.stringify(options));
  return form;
}

function imports(name: string, path: string, form: () => FormData, atOnce = 1): LargeRequest {
  return {
    name,
    async prepare({ send, salonId }) {
      const body = form();
      return () =>
        Promise.all(Array.from({ length: atOnce }, () => send(`/api/salons/${salonId}/${path}`, body)));
    },
  };
}

function images(name: string, atOnce: number, draw: () => Promise<Sharp>): LargeRequest {
  let content: Buffer | undefined;
  return {
    name,
    async prepare({ send, newSalon }) {
      content ??= await (await draw()).toBuffer();
      const [body, id] = [formOf('image', content), await newSalon()];
      return () => Promise.all(Array.from({ length: atOnce }, () => send(`/api/salons/${id}/images`, body)));
    },
  };
}

/** Completed visits of the imported clients, the first of which are one customer's. */
async function addVisits({ db, salonId: salon_id }: Site): Promise<void> {
  const clients = await db('clients').where({ salon_id }).select('id', 'name');
  const service = await db('services').where({ salon_id }).first();
  const member = await db('staff').where({ salon_id }).first();
  const customer = await db('users').where({ role: 'customer' }).first();
  const length = service.duration * MINUTE_MS;
  const visits = Array.from({ length: BIG_SALON.visits }, (_, at) => {
    const [client, starts_at] = [clients[at % clients.length], Date.UTC(2015) + at * length];
    return {
      ...{ id: at + 1, salon_id, customer_id: at < OWN_VISITS ? customer.id : null, status: 'completed' },
      ...{
        starts_at,
        ends_at: starts_at + length,
        created_at: starts_at,
        source: 'phone',
        uid: randomUUID(),
      },
      ...{ client_id: client.id, client_name: client.name, total_price: service.price, cutoff_minutes: 120 },
    };
  });
  const { name, price, price_from, duration, cleanup_minutes } = service;
  const items = visits.map(({ id, starts_at, ends_at }) => ({
    ...{
      appointment_id: id,
      name,
      price,
      price_from,
      duration,
      cleanup_minutes,
      starts_at,
      held_until: ends_at,
    },
    ...{ position: 0, service_id: service.id, staff_id: member.id, staff_name: member.name },
  }));
  await insertMany(db, 'appointments', visits);
  await insertMany(db, 'appointment_items', items);
  // Real visits come slowly enough for MySQL's statistics to keep up.
  if (isMysql(db)) await db.raw('analyze table appointments, appointment_items');
}

const [CLIENTS, SERVICES, PREVIEW] = ['clients/import', 'services/import', '?dry_run=true'];

/** In this order, since the later ones read what the earlier ones stored. */
export const LARGE_REQUESTS: LargeRequest[] = [
  imports('Import a workbook of 20,000 clients', CLIENTS, () => formOf('file', clientWorkbook(0))),
  imports('Import 5 MB of CSV that adds a note to each', CLIENTS, () => formOf('file', clientCsv())),
  imports(
    'Preview four such workbooks at once',
    CLIENTS + PREVIEW,
    () => formOf('file', clientWorkbook(0)),
    4,
  ),
  imports('Preview a workbook that unpacks to 30 MB', CLIENTS + PREVIEW, () =>
    formOf('file', clientWorkbook(22)),
  ),
  imports('Preview 20,000 corrections', CLIENTS + PREVIEW, () =>
    formOf('file', clientWorkbook(0), nameCorrections()),
  ),
  imports('Preview 20,000 vCards', CLIENTS + PREVIEW, () => formOf('file', contactCards())),
  imports('Import 1,000 services', SERVICES, () => formOf('file', rateCard(1000))),
  imports('Preview a rate card of 20,000 lines', SERVICES + PREVIEW, () =>
    formOf('file', rateCard(MAX_IMPORT_ROWS)),
  ),
  images('Four 48-megapixel JPEGs at once', 4, async () => (await photo(8000, 6000)).jpeg({ quality: 70 })),
  images('Four progressive ones', 4, async () =>
    (await photo(8000, 6000)).jpeg({ quality: 70, progressive: true }),
  ),
  images('A 50-megapixel PNG', 1, async () => plain(8160, 6120).png()),
  images('A 44-megapixel interlaced PNG', 1, async () => plain(7600, 5780).png({ progressive: true })),
  images('A 50-megapixel WebP', 1, async () => plain(8160, 6120).webp({ effort: 0, lossless: true })),
  images('A 44-megapixel TIFF', 1, async () => plain(7600, 5780).tiff({ compression: 'deflate' })),
  images('A 31-megapixel GIF', 1, async () => plain(6400, 4840).gif({ effort: 1 })),
  images('A 12-megapixel AVIF', 1, async () => (await photo(4032, 3024)).avif({ effort: 0 })),
  {
    name: 'Export 50,000 visits, 20,000 clients and 1,000 services',
    async prepare(site) {
      await addVisits(site);
      return async () => {
        for (const what of ['appointments', 'clients', 'services'])
          await site.send(`/api/salons/${site.salonId}/${what}/export`);
      };
    },
  },
  {
    name: 'Download the data of a customer with 2,000 visits',
    prepare:
      async ({ send }) =>
      () =>
        send('/api/user/export', undefined, 'customer'),
  },
];
