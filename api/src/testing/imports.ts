import { readFileSync } from 'node:fs';
import { ok } from './caller';
import { SALON_DETAILS } from './open-salon';

export { workbookOf } from './workbook';

export const fixture = (name) =>
  readFileSync(new URL(`../features/imports/fixtures/${name}`, import.meta.url));

/** An owner's ways to import into a salon. */
export function importsAt({ id, owner }) {
  function send(path, content, options, headers) {
    const form = new FormData();
    form.set('file', new Blob([content]), 'upload');
    if (options) form.set('options', JSON.stringify(options));
    return owner.post(`/api/salons/${id}/${path}`, form, headers);
  }

  return {
    id,
    owner,
    preview: (kind, content, options) => send(`${kind}/import?dry_run=true`, content, options),
    import: (kind, ...rest) => send(`${kind}/import`, ...rest),
    list: (kind) => ok(owner.get(`/api/salons/${id}/${kind}`)),
  };
}

/** A new salon with no services and no clients, with `importsAt` it. */
export async function emptySalon(api) {
  const owner = await api.signIn('salon_owner');
  const { id } = await ok(owner.post('/api/salons', SALON_DETAILS));
  return importsAt({ id, owner });
}
