// Files near the limits: from choosing one to its result, the longest wait of the page, and the tab's memory.
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { upTo } from "../lib/samples.js";
import { mb, ms } from "./figures.js";

const rows = (count, row) => upTo(count).map(row).join("\n");
const TABLE = ["/key", "table-file"];
const DECK = ["/spot/check?layout=spaces", "deck-file"];
const FILES = [
  ["A million rows, 50 keys", TABLE, () => rows(1e6, (row) => `account ${row % 50},${row % 997}.${10 + (row % 90)}`), "≤ 3000 ms, 200 ms, 300 MB"],
  ["A million rows, every key different", TABLE, () => rows(1e6, (row) => `key ${row},${row % 997}.${10 + (row % 90)}`), "≤ 3000 ms, 200 ms, 300 MB"],
  ["Five million short rows", TABLE, () => rows(5e6, (row) => `k,${row % 10}`)],
  ["Two million rows, half unusable", TABLE, () => rows(2e6, (row) => `k,${row % 2 && row > 999 ? "oops" : 1}`)],
  ["One key of 19 MB", TABLE, () => `key,n\n${"k".repeat(19e6)},1\nb,2`],
  ["2,000 cards of 64 different symbols", DECK, () => rows(2000, (card) => upTo(64).map((place) => `s${card * 64 + place}`).join(" "))],
  ["200,000 words", ["/spot/make?art=words", "words-file"], () => rows(2e5, (row) => `w${row}`)],
];

/** Runs in the page. */
function watch() {
  const timing = (window.timing = { longest: 0 });
  new PerformanceObserver((tasks) => (timing.longest = Math.max(timing.longest, ...tasks.getEntries().map(({ duration }) => duration)))).observe({ type: "longtask" });
  const isDone = () => document.body.textContent.includes("Opened") && !document.querySelector("[aria-busy=true]");
  const wait = ({ timeStamp }) => requestAnimationFrame(() => (isDone() ? setTimeout(() => (timing.time = performance.now() - timeStamp)) : wait({ timeStamp })));
  addEventListener("change", wait, { once: true, capture: true });
}

/** The most that any tab has held, workers and the browser's own share included. Only Linux tells. */
export async function peakMemory(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const statuses = await Promise.all(processInfo.filter(({ type }) => type === "renderer").map(({ id }) => readFile(`/proc/${id}/status`, "utf8").catch(() => "")));
  const peak = Math.max(...statuses.map((status) => 1024 * (status.match(/VmHWM:\s*(\d+)/)?.[1] ?? 0)));
  return peak ? mb(peak) : "memory not measured";
}

export async function large({ browser, open, report }) {
  const folder = await mkdtemp(join(tmpdir(), "parlour-"));
  const path = join(folder, "large.csv");
  for (const [name, [route, input], text, target] of FILES) {
    await writeFile(path, text());
    const { page } = await open(route);
    await page.evaluate(watch);
    const before = await peakMemory(browser);
    await page.getByTestId(input).setInputFiles(path);
    await page.waitForFunction(() => window.timing.time, null, { polling: 200 });
    const { time, longest } = await page.evaluate(() => window.timing);
    report(name, `${ms(time)}; longest task ${longest ? ms(longest) : "under 50 ms"}; ${before} → ${await peakMemory(browser)}`, target);
    await page.close();
  }
  await rm(folder, { recursive: true });
}
