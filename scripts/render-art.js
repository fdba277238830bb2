// Draws the share images and the app icons from the SVG artwork. Run it after changing the artwork.
import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';

const ART = join(import.meta.dirname, '../shared-ui/art');
const PLUM = '#6B1742';

/**
 * @param {number} width
 * @returns {import('sharp').Sharp}
 */
function logo(width) {
  return sharp(join(ART, 'logo.svg'), { density: 600 }).resize(width);
}

await mkdir(join(ART, 'share'), { recursive: true });
for (const file of (await readdir(ART)).filter((name) => /^(hero|salon)-\d\.svg$/.test(name))) {
  // A hero leaves its left half empty for words.
  const mark = file.startsWith('hero') ? [{ input: await logo(260).toBuffer(), left: 190, top: 185 }] : [];
  await sharp(join(ART, file))
    .resize(1200, 630)
    .composite(mark)
    .jpeg({ quality: 76, mozjpeg: true })
    .toFile(join(ART, 'share', file.replace('.svg', '.jpg')));
}

for (const width of [192, 512])
  await logo(width)
    .png({ palette: true })
    .toFile(join(ART, `icon-${width}.png`));

// Phones cut this one to their own shape, so the mark keeps clear of the edges.
await logo(384)
  .flatten({ background: PLUM })
  .extend({ top: 64, bottom: 64, left: 64, right: 64, background: PLUM })
  .png({ palette: true })
  .toFile(join(ART, 'icon-maskable.png'));
