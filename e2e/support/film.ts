import sharp from 'sharp';

const SIZE = { width: 864, height: 486 };
const LEAST_GAP_MS = 80;

/** Saves what a page shows during `play` as an animated WebP, at its real speed. */
export async function film(page, path, play) {
  const frames = [];
  await page.screencast.start({
    size: SIZE,
    quality: 100,
    onFrame(frame) {
      const gap = frame.timestamp - (frames.at(-1)?.timestamp ?? 0);
      if (gap >= LEAST_GAP_MS) frames.push(frame);
    },
  });
  await play();
  await page.screencast.stop();

  const pictures = frames.slice(0, -1).map(({ data }) => data);
  const delay = frames
    .slice(1)
    .map(({ timestamp }, index) => Math.round(timestamp - frames[index].timestamp));
  await sharp(pictures, { join: { animated: true }, limitInputPixels: false })
    .webp({ delay, loop: 0, quality: 55 })
    .toFile(path);
}
