// Making decks: adding a phone's photographs, and saving a PDF.
import { mkdtemp, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { upTo } from "../lib/samples.js";
import { mb, ms } from "./figures.js";
import { peakMemory } from "./large.js";

const PHOTOS = 134;

/** Runs in a page. A JPEG of twelve megapixels, with a photograph's grain. */
function photograph(number) {
  const pen = (window.pen ??= Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 }).getContext("2d"));
  for (let patch = 0; patch < (number ? 2000 : 200_000); patch++) {
    pen.fillStyle = `hsl(${360 * Math.random()} 60% ${100 * Math.random()}%)`;
    pen.fillRect(4000 * Math.random(), 3000 * Math.random(), 30, 30);
  }
  return pen.canvas.toDataURL("image/jpeg", 0.8).split(",")[1];
}

async function savePdf(page) {
  const start = performance.now();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByTestId("save-pdf").tap()]);
  const { size } = await stat(await download.path());
  return `${ms(performance.now() - start)}, ${mb(size)}`;
}

export async function studio({ browser, open, report }) {
  const folder = await mkdtemp(join(tmpdir(), "parlour-"));
  const [paths, { page: camera }] = [upTo(PHOTOS).map((number) => join(folder, `${number}.jpg`)), await open()];
  for (const [number, path] of paths.entries()) await writeFile(path, await camera.evaluate(photograph, number), "base64");
  await camera.close();

  const { page } = await open("/spot/make?art=images&symbols=8");
  const [before, start] = [await peakMemory(browser), performance.now()];
  await page.getByTestId("images-file").setInputFiles(paths);
  await page.getByTestId("made").waitFor();
  const time = ms(performance.now() - start);
  await page.waitForTimeout(2000);
  report(`Add ${PHOTOS} photographs of 12 megapixels`, `${time}; ${before} → ${await peakMemory(browser)}`, "≤ 200 MB");
  report("PDF of 57 cards of photographs", await savePdf(page), "≤ 10000 ms, 15 MB");
  await page.close();
  await rm(folder, { recursive: true });

  for (const [name, settings] of [["pictures", ""], ["pairs, with backs", `art=words&faces=piles&words=${upTo(57).map((pair) => `word${pair}=palabra${pair}`)}`]]) {
    const { page } = await open(`/spot/make?${settings}`);
    report(`PDF of 57 cards of ${name}`, await savePdf(page), "≤ 10000 ms, 15 MB");
    await page.close();
  }
}
