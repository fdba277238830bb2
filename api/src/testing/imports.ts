import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { ok } from './caller';
import { SALON_DETAILS } from './open-salon';

export const fixture = (name) =>
  readFileSync(new URL(`../features/imports/fixtures/${name}`, import.meta.url));

/** A new salon with no services and no clients, and its owner's ways to import into it. */
export async function emptySalon(api) {
  const owner = await api.signIn('salon_owner');
  const { id } = await ok(owner.post('/api/salons', SALON_DETAILS));

  function send(path, content, options) {
    const form = new FormData();
    form.set('file', new Blob([content]), 'upload');
    if (options) form.set('options', JSON.stringify(options));
    return owner.post(`/api/salons/${id}/${path}`, form);
  }

  return {
    id,
    owner,
    preview: (kind, content, options) => send(`${kind}/import?dry_run=true`, content, options),
    import: (kind, content, options) => send(`${kind}/import`, content, options),
    list: (kind) => ok(owner.get(`/api/salons/${id}/${kind}`)),
  };
}

/** A cell is text, a number, or `{ time }`: a fraction of a day, formatted as h:mm. */
function cellXml(cell, address) {
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (cell.time) return `<c r="${address}" s="1"><v>${cell.time}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${cell.replaceAll('&', '&amp;')}</t></is></c>`;
}

function rowXml(cells, index) {
  const xml = cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (index + 1)));
  return `<row r="${index + 1}">${xml.join('')}</row>`;
}

/** An xlsx file. Each sheet is an array of rows, or the XML of its rows. */
export function workbookOf(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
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
