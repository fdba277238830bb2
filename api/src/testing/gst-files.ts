// The accountant's files, added up as a spreadsheet would and compared with the documents as they are printed.
import { dayOf } from '@nikhaar/contract';
import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { groupBy } from '../platform/group-by';
import { ok } from './caller';
import { sum } from './till-model';

const paiseIn = (rows, column) => sum(rows, (row) => Math.round(Number(row[column]) * 100));

/** The taxable value and the two halves of the tax. */
const inFile = (rows, ...columns) => columns.map((column) => paiseIn(rows, column));
const onLines = (lines) =>
  ['taxable_paise', 'cgst_paise', 'sgst_paise'].map((part) => sum(lines, (line) => line.sign * line[part]));

/** `documents` are all the bills and credit notes of a salon that is under the regular scheme. */
export async function expectGstFiles({ id, owner }, documents) {
  const billOf = (document) => documents.find((each) => !each.sale_id && each.id === document.sale_id);
  const signOf = ({ voided_at, sale_id }) => (voided_at ? 0 : sale_id ? -1 : 1);

  for (const [month, issued] of groupBy(documents, ({ issued_at }) =>
    dayOf(Date.parse(issued_at)).slice(0, 7),
  )) {
    const rowsOf = async (file) =>
      parse(await ok(owner.get(`/api/salons/${id}/gst-file?month=${month}&file=${file}`)), {
        bom: true,
        columns: true,
      });
    const taxed = issued.flatMap((document) =>
      document.lines
        .filter(({ gst_rate }) => gst_rate !== null)
        .map((line) => ({
          ...line,
          sign: signOf(document),
          isB2b: Boolean((billOf(document) ?? document).buyer?.gstin),
        })),
    );

    const register = await rowsOf('register');
    expect(Object.fromEntries(register.map((row) => [row.Number, Number(row.Total)]))).toEqual(
      Object.fromEntries(issued.map((each) => [each.number, signOf(each) * each.total || 0])),
    );
    expect(inFile(register, 'Taxable value', 'CGST', 'SGST/UTGST')).toEqual(onLines(taxed));
    const parts = ['Taxable value', 'CGST', 'SGST/UTGST', 'Gift cards and wallets'];
    for (const row of register) expect(sum(inFile([row], ...parts))).toBe(paiseIn([row], 'Total'));
    expect(inFile(await rowsOf('rates'), 'Value before tax', 'CGST', 'SGST/UTGST')).toEqual(onLines(taxed));

    const [b2b, cdnr, b2cs] = [await rowsOf('b2b'), await rowsOf('cdnr'), await rowsOf('b2cs')];
    const [hsnB2b, hsnB2c] = [await rowsOf('hsn-b2b'), await rowsOf('hsn-b2c')];
    for (const rate of [5, 18]) {
      const atRate = (rows) => rows.filter((row) => Number(row.Rate) === rate);
      const valueIn = (rows) => paiseIn(atRate(rows), 'Taxable Value');
      for (const [isB2b, hsn, value] of [
        [true, hsnB2b, valueIn(b2b) - valueIn(cdnr)],
        [false, hsnB2c, valueIn(b2cs)],
      ]) {
        const sums = onLines(taxed.filter((line) => line.gst_rate === rate && line.isB2b === isB2b));
        expect(value).toBe(sums[0]);
        expect(inFile(atRate(hsn), 'Taxable Value', 'Central Tax Amount', 'State/UT Tax Amount')).toEqual(
          sums,
        );
      }
    }

    // A bill of nothing but a wallet is a receipt.
    const declared = issued.filter((each) => (billOf(each) ?? each).scheme === 'regular');
    const series = await rowsOf('docs');
    expect(['Total Number', 'Cancelled'].map((column) => sum(series, (row) => Number(row[column])))).toEqual([
      declared.length,
      declared.filter(({ voided_at }) => voided_at).length,
    ]);
  }
}
