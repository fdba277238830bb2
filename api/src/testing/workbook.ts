// The tests and the benchmark share this, so it is typed.
import { strToU8, zipSync } from 'fflate';

/** A cell is text, a number, or `{ time }`: a fraction of a day, formatted as h:mm. */
type Cell = string | number | { time: number };

function cellXml(cell: Cell, address: string): string {
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === 'object') return `<c r="${address}" s="1"><v>${cell.time}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${cell.replaceAll('&', '&amp;')}</t></is></c>`;
}

function rowXml(cells: Cell[], index: number): string {
  const xml = cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (index + 1)));
  return `<row r="${index + 1}">${xml.join('')}</row>`;
}

/** An xlsx file. Each sheet is an array of rows, or the XML of its rows. */
export function workbookOf(sheets: Record<string, Cell[][] | string>): Uint8Array {
  const each = (write: (name: string, at: number) => string): string =>
    Object.keys(sheets).map(write).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="st" Type="${type}/styles" Target="styles.xml"/>${each((_, at) => `<Relationship Id="s${at}" Type="${type}/worksheet" Target="worksheets/${at}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="20"/></cellXfs></styleSheet>',
  };
  for (const [at, rows] of Object.values(sheets).entries()) {
    const xml = Array.isArray(rows) ? rows.map(rowXml).join('') : rows;
    parts[`xl/worksheets/${at}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
