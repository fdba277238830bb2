import { readFileSync } from 'node:fs';
import { ok } from './caller';
import { SALON_DETAILS } from './open-salon';

export { workbookOf } from './workbook';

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
