import type { GstSummary } from '@nikhaar/contract';
import { groupBy } from '../../platform/group-by';
import { totalOf } from '../../platform/total-of';
import { totalsByRate } from './books';
import { type Document, isStoredValue, isTaxed, isUntaxed, sumsOf } from './documents';
import { gstinsIn, gstr1Of } from './gstr1';
import type { OpenAdvance } from './open-advances';

export function summarise(documents: Document[], advances: OpenAdvance[]): GstSummary {
  const lines = documents.flatMap((document) => document.lines);
  const rates = totalsByRate(documents);
  return {
    ...sumsOf(lines.filter(isTaxed)),
    documents: [...groupBy(documents, ({ title }) => title)].map(([title, alike]) => ({
      title,
      count: alike.length,
      cancelled: alike.filter(({ isCancelled }) => isCancelled).length,
      total: sumsOf(alike.flatMap((document) => document.lines)).total,
    })),
    rates: rates.flatMap(({ gstin, gst_rate, ...rest }) =>
      gstin && gst_rate !== null ? [{ ...rest, gstin, gst_rate }] : [],
    ),
    untaxed: sumsOf(lines.filter(isUntaxed)).total,
    stored_value: sumsOf(lines.filter(isStoredValue)).total,
    open_advances: { count: advances.length, total: totalOf(advances) },
    returns: gstinsIn(documents).map((gstin) => {
      const tables = Object.entries(gstr1Of(documents, gstin));
      return { gstin, rows: Object.fromEntries(tables.map(([file, { rowCount }]) => [file, rowCount])) };
    }),
    without_code: [...new Set(rates.flatMap(({ uncoded }) => uncoded ?? []))],
  };
}
