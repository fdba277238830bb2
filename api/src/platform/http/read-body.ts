import { Writable } from 'node:stream';
import { ApiError, type Upload } from '@nikhaar/contract';
import type { Context } from 'koa';
import { koaBody } from 'koa-body';
import type { NamedFile } from './handle';
import { invalid } from './refusals';

const JSON_LIMIT_KB = 100;
const OPTIONS_LIMIT_BYTES = 2 * 1024 * 1024;

function tooLarge(field: string, message: string): ApiError {
  return new ApiError(413, { code: 'too_large', message, errors: { [field]: message } });
}

const parseJson = koaBody({
  jsonLimit: `${JSON_LIMIT_KB}kb`,
  urlencoded: false,
  text: false,
  onError(error) {
    throw 'status' in error && error.status === 413
      ? tooLarge('body', `A request can be at most ${JSON_LIMIT_KB} kB`)
      : invalid('body', 'The request body is not valid JSON');
  },
});

export async function readJson(ctx: Context): Promise<unknown> {
  if (ctx.request.length !== 0 && ctx.is('json') === false) {
    throw invalid('body', 'Send the request body as JSON, with Content-Type: application/json');
  }
  await parseJson(ctx, async () => {});
  const body: unknown = ctx.request.body ?? {};
  if (Array.isArray(body)) throw invalid('body', 'The request body must be a JSON object');
  return body;
}

/** The body's own bytes, which is what a webhook's signature covers. */
export async function readRaw(ctx: Context, limitKb = JSON_LIMIT_KB): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of ctx.req.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > limitKb * 1024) throw tooLarge('body', `A request can be at most ${limitKb} kB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function optionsOf(fields: unknown): unknown {
  const { options = '{}' } = fields as { options?: string };
  try {
    return JSON.parse(options);
  } catch {
    throw invalid('options', 'The options field is not valid JSON');
  }
}

/** Reads one file into memory, so that a refused upload leaves nothing on disk. */
export async function readUpload(
  ctx: Context,
  upload: Upload,
): Promise<{ file: NamedFile; options: unknown }> {
  const { field, maxBytes } = upload;
  const missing = invalid(field, `Send one file as multipart/form-data, in the field "${field}"`);
  if (!ctx.is('multipart')) throw missing;
  if (ctx.request.length > maxBytes + OPTIONS_LIMIT_BYTES) throw tooLarge(field, upload.tooLarge);

  const chunks: Buffer[] = [];
  const collect = (): Writable =>
    new Writable({
      write(chunk: Buffer, _encoding, done): void {
        chunks.push(chunk);
        done();
      },
    });
  const parseForm = koaBody({
    multipart: true,
    formidable: {
      maxFiles: 1,
      maxFileSize: maxBytes,
      maxFieldsSize: OPTIONS_LIMIT_BYTES,
      allowEmptyFiles: true,
      minFileSize: 0,
      fileWriteStreamHandler: collect,
      // Formidable tells a file from a field by its media type, which curl and Python's requests may leave out.
      onPart(part, handlePart): void {
        if (part.originalFilename) part.mimetype ??= 'application/octet-stream';
        handlePart(part);
      },
    },
    onError(error) {
      throw /max(Total)?FileSize/.test(error.message) ? tooLarge(field, upload.tooLarge) : missing;
    },
  });
  await parseForm(ctx, async () => {});

  const [part] = [ctx.request.files?.[field]].flat();
  if (!part) throw missing;
  const file = { name: part.originalFilename ?? '', content: Buffer.concat(chunks) };
  return { file, options: optionsOf(ctx.request.body) };
}
