import type { ImportedService, ImportReport, SkippedLine } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { inTurns } from '../../../platform/db/batches';
import { insertMany } from '../../../platform/db/insert-many';
import { keyOf } from '../../../platform/db/key';
import type { SalonRow } from '../../salon';
import { MOST_SERVICES, menuOf, reindexSalon, ServiceRow, serviceColumns } from '../../salon';
import { noteTaxAdded } from '../../tax';
import type { Plan, Settings } from '../import-kind';
import { addLines, repeatOf } from '../repeats';
import { byLine, fileError } from '../report';
import { withServiceTax } from './add-tax';
import { audienceIn } from './variants';

const LONGEST_DESCRIPTION = 500;

type Offer = Pick<ImportedService, 'name' | 'audience' | 'price' | 'duration' | 'category'>;

const nameOf = ({ name, audience }: Offer): string => `${audience} ${keyOf(name)}`;
const identityOf = (offer: Offer): string =>
  `${offer.price} ${offer.duration} ${keyOf(offer.category)}\n${nameOf(offer)}`;
/** "Men's Haircut" is the same service whether or not it was ever marked as for men. */
const ownWordsOf = (offer: Offer): string => (audienceIn(offer.name) ? keyOf(offer.name) : nameOf(offer));

async function joinRepeats(
  read: ImportedService[],
): Promise<{ rows: ImportedService[]; repeats: SkippedLine[] }> {
  const firsts = new Map<string, ImportedService>();
  const [rows, repeats]: [ImportedService[], SkippedLine[]] = [[], []];
  for await (const batch of inTurns(read)) {
    for (const row of batch) {
      const first = firsts.get(identityOf(row));
      const description = addLines(first?.description ?? null, row.description);
      if (first && (description?.length ?? 0) <= LONGEST_DESCRIPTION) {
        first.description = description;
        repeats.push(repeatOf(row, first));
      } else {
        const own = { ...row };
        rows.push(own);
        firsts.set(identityOf(row), own);
      }
    }
  }
  return { rows, repeats };
}

/** What the menu keeps where the file says otherwise. */
function differences(row: ImportedService, service: ServiceRow): string | null {
  const kept = [
    service.price !== row.price && `₹${service.price.toLocaleString('en-IN')}`,
    service.duration !== row.duration && `${service.duration} min`,
    service.category !== row.category && `the category ${service.category}`,
    row.description && service.description !== row.description && 'its own description',
  ].filter(Boolean);
  return kept.length > 0 ? `The menu keeps ${kept.join(', ')}` : null;
}

/**
 * A menu may have one name at two lengths, and its prices may have been edited since the last import. So each
 * service accounts for one row: its exact match if there is one, or else a namesake.
 */
async function markKnown(rows: ImportedService[], menu: ServiceRow[]): Promise<void> {
  let unmatched = menu;
  for (const keyFor of [identityOf, nameOf, ownWordsOf]) {
    if (unmatched.length === 0) return;
    const candidates = new Map<string, ImportedService[]>();
    for await (const batch of inTurns(rows.filter(({ known }) => !known).reverse(), 100)) {
      for (const row of batch) {
        const key = keyFor(row);
        if (!candidates.get(key)?.push(row)) candidates.set(key, [row]);
      }
    }
    const left: ServiceRow[] = [];
    for await (const batch of inTurns(unmatched, 100)) {
      for (const service of batch) {
        const row = candidates.get(keyFor(service))?.pop();
        if (row) Object.assign(row, { known: true, remark: differences(row, service) });
        else left.push(service);
      }
    }
    unmatched = left;
  }
}

export async function planServices(
  db: Knex,
  salon: SalonRow,
  asWritten: ImportReport<ImportedService>,
  { add_tax, now }: Settings,
  lastId = Number.POSITIVE_INFINITY,
): Promise<Plan<ImportedService>> {
  const read = add_tax ? await withServiceTax(db, salon.id, asWritten, now) : asWritten;
  const { rows, repeats } = await joinRepeats(read.rows);
  const menu = (await menuOf(db, salon.id)).filter(({ id }) => id <= lastId);
  await markKnown(rows, menu);

  const added = rows.filter(({ known }) => !known);
  const noRoom = `A salon can have at most ${MOST_SERVICES} services. This one has ${menu.length}, and the file adds ${added.length}`;
  const errors =
    menu.length + added.length > MOST_SERVICES ? [fileError(1, noRoom), ...read.errors] : read.errors;

  async function store(trx: Knex): Promise<void> {
    const services = added.map(
      ({
        line: _line,
        part: _part,
        known: _known,
        remark: _remark,
        price_before_tax: _before,
        ...fields
      }) => ({
        ...serviceColumns(fields),
        salon_id: salon.id,
        created_at: now,
      }),
    );
    await insertMany(trx, ServiceRow.tableName, services);
    if (add_tax && added.length > 0) await noteTaxAdded(trx, salon.id, now);
    await reindexSalon(trx, salon);
  }
  return {
    report: { ...read, rows, errors, skipped: byLine(read.skipped, repeats), new_count: added.length },
    store,
  };
}
