import { type ImportError, type ImportOptions, type ImportReport, tidyParagraphs } from '@nikhaar/contract';
import type { Entry, ImportedRow, ImportKind, Layout } from './import-kind';
import type { Reading } from './read-file';

export function fileError(line: number, message: string, fields: string[] = []): ImportError {
  return { line, message, fields, values: null };
}

function missingColumns({ columns, firstLine }: Reading, { required }: Layout): ImportError[] {
  if (columns.length === 0) return [];
  return required
    .filter((field) => !columns.some((column) => column.field === field))
    .map((field) => {
      const message = `No column was recognised as the ${field}. Choose it, or give it the header "${field}"`;
      return fileError(firstLine, message, [field]);
    });
}

function corrected(entries: Entry[], { corrections = [] }: ImportOptions): Entry[] {
  const byLine = new Map(corrections.map(({ line, values }) => [line, values]));
  return entries.map((entry) => {
    const typed = byLine.get(entry.line);
    if (!typed) return entry;
    const tidied = Object.entries(typed).map(([field, text]) => [field, tidyParagraphs(text)]);
    return { line: entry.line, values: { ...entry.values, ...Object.fromEntries(tidied) } };
  });
}

/** A repeat may bring what the first row lacked, such as an e-mail address. */
function fillBlanks<Row extends object>(first: Row, repeat: Row): void {
  for (const key of Object.keys(first) as (keyof Row)[]) first[key] ??= repeat[key];
}

/** Accounts for every line of a file, as a row, an error or a skipped line. No row is marked as known yet. */
export function reportOn<Row extends ImportedRow>(
  reading: Reading,
  kind: ImportKind<Row>,
  options: ImportOptions,
): ImportReport<Row> {
  const { columns, sheets, sheet, firstLine } = reading;
  const errors = missingColumns(reading, kind);
  const entries = errors.length > 0 ? [] : corrected(reading.entries, options);
  const skipped = errors.length > 0 ? [] : [...reading.skipped];
  if (errors.length + entries.length === 0) {
    const cause =
      columns.length > 0 ? 'There are no rows below the header' : 'No line has a name and a price';
    errors.push(fileError(firstLine, cause));
  }

  const leftOut = new Set(options.leave_out);
  const rows = new Map<string, Row>();
  for (const entry of entries) {
    const { line, values, doubt } = entry;
    if (leftOut.has(line)) {
      skipped.push({ line, text: values.name ?? '', message: 'Left out' });
      continue;
    }
    const outcome = doubt ? { problems: { line: doubt } } : kind.readEntry(entry, options);
    if ('problems' in outcome) {
      const { problems } = outcome;
      errors.push({
        line,
        values,
        message: Object.values(problems).join('. '),
        fields: doubt ? [] : Object.keys(problems),
      });
      continue;
    }

    const identity = kind.identityOf(outcome.row);
    const first = rows.get(identity);
    if (first) {
      fillBlanks(first, outcome.row);
      skipped.push({ line, text: outcome.row.name, message: `The same as line ${first.line}` });
    } else {
      rows.set(identity, outcome.row);
    }
  }

  return {
    rows: [...rows.values()],
    errors,
    skipped: skipped.sort((a, b) => a.line - b.line),
    columns,
    ignored_columns: columns.flatMap(({ header, sample, field }, index) =>
      field || !(header || sample) ? [] : [header || `Column ${index + 1}`],
    ),
    sheets,
    sheet,
    new_count: rows.size,
  };
}
