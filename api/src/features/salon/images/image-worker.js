// Draws one upload in all its sizes, and exits. It is JavaScript so that it runs as it is from the source too. The
// command's build puts it beside `index.js`.
import sharp from 'sharp';

sharp.cache(false);
sharp.concurrency(1);

/** @param {import('./draw').Drawing} drawing */
async function draw({ content, full, sizes }) {
  // Many phones write JPEGs that draw a harmless warning, which sharp would refuse by default.
  const { data, info } = await sharp(content, { failOn: 'error', limitInputPixels: false })
    .autoOrient()
    .resize(full)
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const raw = { width: info.width, height: info.height, channels: info.channels };

  const files = [];
  for (const size of sizes)
    files.push(await sharp(data, { raw }).resize(size).webp({ quality: 78 }).toBuffer());
  return files;
}

process.once('message', async (/** @type {import('./draw').Drawing} */ drawing) => {
  process.send?.({ files: await draw(drawing).catch(() => undefined) }, () => process.exit());
});
