import { ApiError, FULL_IMAGE_WIDTH, IMAGE_TOO_LARGE, NOT_AN_IMAGE, sizesOfImage } from '@nikhaar/contract';
import type { ResizeOptions } from 'sharp';
import type { NamedFile } from '../../http/handle';

const MAX_MEGAPIXELS = 50;

// Checked before sharp sees a byte, so that its SVG and other document readers are never reached.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the files' signatures.
const PHOTO = /^(\xff\xd8\xff|\x89PNG|GIF8|II\*\x00|MM\x00\*|RIFF.{4}WEBP|.{4}ftyp.*avi[fs])/s;
const HEIC = /^.{4}ftyp(hei[cxms]|hev[cxms]|m[is]f1)/s;

function refusal(status: number, code: string, message: string): ApiError {
  return new ApiError(status, { code, message, errors: { image: message } });
}

function refuseOtherFormats(content: Buffer): void {
  const start = content.toString('latin1', 0, 32);
  if (PHOTO.test(start)) return;
  const advice = 'HEIC photos cannot be read. Share or export the photo as a JPEG, and upload that.';
  throw refusal(400, 'invalid_file_type', HEIC.test(start) ? advice : NOT_AN_IMAGE);
}

function damaged(): never {
  throw refusal(400, 'invalid_file_type', `${NOT_AN_IMAGE}. This one is damaged or incomplete.`);
}

function within(width: number): ResizeOptions {
  return { width, height: width * 2, fit: 'inside', withoutEnlargement: true };
}

/** Every size of an upload as WebP: upright, and drawn anew from its pixels, so that no metadata survives. */
export async function renderSizes(image: string, content: Buffer): Promise<NamedFile[]> {
  refuseOtherFormats(content);
  // Loading libvips is a cost that the server's start should not pay.
  const { default: sharp } = await import('sharp');

  // Many phones write JPEGs that draw a harmless warning, which sharp would refuse by default.
  const source = sharp(content, { failOn: 'error', limitInputPixels: false });
  const header = await source.metadata().catch(damaged);
  if (header.width * header.height > MAX_MEGAPIXELS * 1e6) {
    throw refusal(413, 'too_large', `${IMAGE_TOO_LARGE} and ${MAX_MEGAPIXELS} megapixels`);
  }

  const { data, info } = await source
    .autoOrient()
    .resize(within(FULL_IMAGE_WIDTH))
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);
  const raw = { width: info.width, height: info.height, channels: info.channels };

  return Promise.all(
    sizesOfImage(image).map(async ({ file, width }) => ({
      name: file,
      content: await sharp(data, { raw }).resize(within(width)).webp({ quality: 78 }).toBuffer(),
    })),
  );
}
