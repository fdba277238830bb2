import type { ErrorCode } from '@nikhaar/contract';
import { ApiError, FULL_IMAGE_WIDTH, IMAGE_TOO_LARGE, NOT_AN_IMAGE, sizesOfImage } from '@nikhaar/contract';
import { fileTypeFromBuffer } from 'file-type';
import type { Metadata, ResizeOptions } from 'sharp';
import type { NamedFile } from '../../../platform/http/handle';
import { draw } from './draw';

const MAX_MEGAPIXELS = 50;
/** Beyond a phone's widest panorama. Scaling takes memory by the length of a row. */
const LONGEST_SIDE = 20_000;
const MOST_DECODING_BYTES = 250e6;

const PHOTOS = ['jpg', 'png', 'apng', 'gif', 'tif', 'webp', 'avif'];

function refusal(status: number, code: ErrorCode, message: string): ApiError {
  return new ApiError(status, { code, message, errors: { image: message } });
}

/** Checked before sharp sees a byte, so that its SVG and other document readers are never reached. */
async function refuseOtherFormats(content: Buffer): Promise<void> {
  const { ext = '' } = (await fileTypeFromBuffer(content).catch(() => undefined)) ?? {};
  if (PHOTOS.includes(ext)) return;
  const advice = 'HEIC photos cannot be read. Share or export the photo as a JPEG, and upload that.';
  throw refusal(400, 'invalid_file_type', ext === 'heic' ? advice : NOT_AN_IMAGE);
}

/** The memory that a pixel takes, as measured, in an image that is decoded whole. Others are read a strip at a time. */
function bytesPerPixel({ format, isProgressive, chromaSubsampling, channels, depth }: Metadata): number {
  const samples = channels * (depth === 'uchar' ? 1 : depth === 'ushort' ? 2 : 4);
  if (format === 'heif') return depth === 'uchar' ? 20 : 30;
  if (format === 'gif') return 8;
  if (format === 'jpeg' && isProgressive) return chromaSubsampling === '4:2:0' ? 3.5 : 2.2 * channels;
  return isProgressive || format === 'tiff' ? 1.4 * samples : 0;
}

function refuseTooLarge(header: Metadata): void {
  const { width, height } = header;
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw refusal(413, 'too_large', `${IMAGE_TOO_LARGE} and ${MAX_MEGAPIXELS} megapixels`);
  }
  if (Math.max(width, height) > LONGEST_SIDE) {
    throw refusal(
      413,
      'too_large',
      `An image can be at most ${LONGEST_SIDE.toLocaleString('en-IN')} pixels long`,
    );
  }
  const most = MOST_DECODING_BYTES / bytesPerPixel(header);
  if (width * height > most) {
    const limit = `Saved in this way, an image can have at most ${Math.floor(most / 1e6)} megapixels`;
    throw refusal(413, 'too_large', `${limit}. Make it smaller, or save it as an ordinary JPEG.`);
  }
}

function damaged(): never {
  throw refusal(400, 'invalid_file_type', `${NOT_AN_IMAGE}. This one is damaged or incomplete.`);
}

function within(width: number): ResizeOptions {
  return { width, height: width * 2, fit: 'inside', withoutEnlargement: true };
}

/** Every size of an upload as WebP: upright, and drawn anew from its pixels, so that no metadata survives. */
export async function renderSizes(image: string, content: Buffer): Promise<NamedFile[]> {
  await refuseOtherFormats(content);
  // Loading libvips is a cost that the server's start should not pay.
  const { default: sharp } = await import('sharp');
  // Its cache would keep each upload, though none is ever asked for again.
  sharp.cache(false);
  refuseTooLarge(
    await sharp(content, { failOn: 'error', limitInputPixels: false }).metadata().catch(damaged),
  );

  const wanted = sizesOfImage(image);
  const sizes = wanted.map(({ width }) => within(width));
  const files = await draw({ content, full: within(FULL_IMAGE_WIDTH), sizes });
  return wanted.map(({ file }, at) => ({ name: file, content: files?.[at] ?? damaged() }));
}
