import { daysOfMonth, getGstFile, getGstSummary, spanOfDays } from '@nikhaar/contract';
import { csvName, csvOf } from '../../platform/csv';
import { inTurns } from '../../platform/db/batches';
import { handle, type Route } from '../../platform/http/handle';
import { invalid } from '../../platform/http/refusals';
import { salonFor } from '../salon';
import { ADVANCE_COLUMNS, RATE_COLUMNS, REGISTER_COLUMNS, totalsByRate } from './books';
import { type Document, documentsIn } from './documents';
import { gstinsIn, gstr1Of } from './gstr1';
import { advancesOpenAt } from './open-advances';
import { summarise } from './summary';

const spanOf = (month: string): [number, number] => spanOfDays(...daysOfMonth(month));

function chooseGstin(documents: Document[], wanted: string | undefined): string {
  const all = gstinsIn(documents);
  const [gstin, another] = all.filter((each) => each === (wanted ?? each));
  if (another) throw invalid('gstin', `This month has a return for each of ${all.join(' and ')}. Choose one`);
  if (gstin) return gstin;
  throw wanted
    ? invalid('gstin', 'No tax invoice or credit note was issued under this GSTIN in this month')
    : invalid('month', 'No tax invoice or credit note was issued in this month, so GSTR-1 has nothing in it');
}

export const gstReturnRoutes: Route[] = [
  handle(getGstSummary, async ({ db, user, params, query }) => {
    const { id } = await salonFor(db, params.id, user, 'owner');
    const span = spanOf(query.month);
    return summarise(await documentsIn(db, id, span), await advancesOpenAt(db, id, span[1]));
  }),

  handle(getGstFile, async ({ db, user, params, query: { month, file, gstin: wanted } }) => {
    const salon = await salonFor(db, params.id, user, 'owner');
    const span = spanOf(month);
    const name = csvName(salon.name, file, month);
    if (file === 'advances') {
      const advances = await advancesOpenAt(db, salon.id, span[1]);
      return { name, content: await csvOf(inTurns(advances), ADVANCE_COLUMNS) };
    }

    const documents = await documentsIn(db, salon.id, span);
    if (file === 'register') return { name, content: await csvOf(inTurns(documents), REGISTER_COLUMNS) };
    if (file === 'rates')
      return { name, content: await csvOf(inTurns(totalsByRate(documents)), RATE_COLUMNS) };

    const gstin = chooseGstin(documents, wanted);
    return {
      name: csvName(salon.name, gstin, file, month),
      content: await gstr1Of(documents, gstin)[file].csv(),
    };
  }),
];
