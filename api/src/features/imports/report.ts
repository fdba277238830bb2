import type { ImportError, ImportReport } from '@nikhaar/contract';
import { withEdits } from './edits';
import type { Reader, RowPlace, Settings } from './import-kind';
import type { Reading } from './read-file';
import { doubtAboutOrder } from './when/date-order';

export function fileError(line: number, message: string, fields: string[] = []): ImportError {
  return { line, part: 0, message, fields, values: null };
}

function missingColumns(
  { columns, firstLine }: Reading,
  { required, lacks }: Reader<unknown>,
): ImportError[] {
  if (columns.length === 0) return [];
  const lacking = lacks?.(columns.map(({ field }) => field));
  if (lacking) return [fileError(firstLine, lacking)];
  return required
    .filter((field) => !columns.some((column) => column.field === field))
    .map((field) => {
      const message = `No column was recognised as the ${field}. Choose it, or give it the header "${field}"`;
      return fileError(firstLine, message, [field]);
    });
}

/** Accounts for every entry of a file, as a row, an error or a skipped line. Repeats are still among the rows. */
export function reportOn<Fields>(
  reading: Reading,
  reader: Reader<Fields>,
  options: Settings,
): ImportReport<Fields & RowPlace> {
  const { columns, sheets, sheet, firstLine } = reading;
  const errors = missingColumns(reading, reader);
  const entries = errors.length > 0 ? [] : withEdits(reading.entries, options);
  if (errors.length === 0 && entries.every(({ skip }) => skip)) {
    const cause = columns.length > 0 ? 'There are no rows below the header' : reader.nothingFound;
    errors.push(fileError(firstLine, cause));
  }
  const order = options.date_order ? undefined : doubtAboutOrder(entries, reader.dateFields ?? []);
  if (order) errors.push(fileError(order.line, order.message, ['date_order']));

  const rows: (Fields & RowPlace)[] = [];
  const skipped: ImportReport<unknown>['skipped'] = [];
  for (const { line, part, values, doubt, skip, isLeftOut, original = values } of order ? [] : entries) {
    if (skip || isLeftOut) {
      const why = skip ?? { text: values.name ?? '', message: 'Left out' };
      skipped.push({ line, part, ...why, can_keep: skip !== undefined });
      continue;
    }
    const outcome = doubt ? { problems: { line: doubt } } : reader.readEntry(values, options, original);
    if ('fields' in outcome) {
      rows.push({ line, part, known: false, remark: null, ...outcome.fields });
    } else if ('skip' in outcome) {
      skipped.push({ line, part, text: values.name ?? '', message: outcome.skip, can_keep: false });
    } else {
      const message = Object.values(outcome.problems).join('. ');
      errors.push({ line, part, values, message, fields: doubt ? [] : Object.keys(outcome.problems) });
    }
  }

  return {
    ...{ rows, errors, skipped, columns, sheets, sheet },
    ignored_columns: columns.flatMap(({ header, sample, field, effect }, index) =>
      field || effect || !(header || sample) ? [] : [header || `Column ${index + 1}`],
    ),
    namesakes: [],
    new_count: rows.length,
    updated_count: 0,
  };
}

export function byLine<Item extends { line: number }>(...lists: Item[][]): Item[] {
  return lists.flat().sort((a, b) => a.line - b.line);
}
