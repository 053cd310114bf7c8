// From the request to the finished histogram, half a second after the page has opened, beside two peers that have already loaded.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { isE, isRootTwo } from "../lib/oracles.js";
import { mb, median, ms, wasmMemory } from "./figures.js";
import { peakMemory } from "./large.js";

const GMP = join(dirname(createRequire(import.meta.url).resolve("gmp-wasm")), "index.umd.min.js");
const PEER_WORKER = `
  importScripts("/gmp.js", "/peers.js");
  const binding = gmp.init().then((library) => library.binding);
  binding.then(() => postMessage({ ready: true }));
  onmessage = async ({ data: count }) => {
    const g = location.search === "?gmp" && (await binding);
    postMessage({ digits: new TextEncoder().encode(g ? piGmp(g, count) : piBigInt(count)) });
  };`;

/** Runs in the page. */
async function timePeer([peer, count]) {
  const worker = new Worker(`/peer.js?${peer}`);
  const next = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  await next();
  const start = performance.now();
  worker.postMessage(count);
  const { digits } = await next();
  const time = performance.now() - start;
  worker.terminate();
  return { time, hash: new Uint8Array(await crypto.subtle.digest("SHA-256", digits.subarray(0, count))).join() };
}

/** Runs before the page. Notes how much memory each worker last reported. */
function watchWorkers(cores) {
  if (cores) Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  window.memories = new Map();
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      this.addEventListener("message", ({ data }) => data.memory && window.memories.set(this, data.memory));
    }
  };
}

/** Runs in the page. It ends with the first frame that shows the histogram. */
async function timeRequest(count) {
  const counts = document.querySelector("[data-testid=counts]");
  const shown = new Promise((resolve) => new MutationObserver(() => counts.dataset.digits === String(count) && resolve()).observe(counts, { attributes: true }));
  const preset = [...document.querySelectorAll("button")].find((button) => button.textContent === count.toLocaleString("en"));
  const asked = performance.now();
  preset.click();
  await shown;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return { time: performance.now() - asked, memory: [...window.memories.values()].reduce((sum, memory) => sum + memory) };
}

/** In a new window, with nothing in its cache. */
async function request({ browser, open }, number, count, cores) {
  const { page } = await open(`/pi?number=${number}`, 1, (page) => page.addInitScript(watchWorkers, cores));
  const { time, memory } = await page.evaluate(timeRequest, count);
  const [memories, tab] = [`${mb(memory)} + ${mb(await page.evaluate(wasmMemory))}`, await peakMemory(browser)];
  await page.getByTestId("exports").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save the digits" }).click()]);
  const text = readFileSync(await download.path(), "utf8");
  await page.close();
  return { time, memories, tab, text, hash: createHash("sha256").update(text.trim().replace(".", "")).digest().join() };
}

async function peer({ open }, name, count) {
  const { page } = await open("/");
  return page.evaluate(timePeer, [name, count]).finally(() => page.close());
}

export async function pi(bench) {
  const { browser, site, open, report } = bench;
  Object.assign(site.pages, { "/gmp.js": readFileSync(GMP), "/peers.js": readFileSync(new URL("pi-peers.js", import.meta.url)), "/peer.js": PEER_WORKER });
  for (const [count, runs, target] of [[1e6, 7, 5], [1e7, 3, 7]]) {
    // They take turns, since a machine's speed drifts.
    const rounds = [];
    while (rounds.length < runs) {
      rounds.push([await request(bench, "pi", count), await request(bench, "pi", count, 1), await peer(bench, "bigint", count), await peer(bench, "gmp", count)]);
    }
    if (new Set(rounds.flat().map(({ hash }) => hash)).size > 1) throw new Error(`The ${count} digits do not agree`);
    const [ours, alone, bigint, gmp] = rounds[0].map((first, at) => ({ ...first, time: median(rounds.map((round) => round[at].time)) }));
    const name = `π, ${count.toLocaleString("en")} digits`;
    const lead = ({ time }) => `${ms(time)}, ${(Math.min(bigint.time, gmp.time) / time).toFixed(2)}× the faster peer`;
    report(`${name}: request to histogram`, lead(ours), `≥ ${target}×`);
    report(`${name}: the same with one worker`, lead(alone));
    report(`${name}: BigInt`, ms(bigint.time), "digits agree");
    report(`${name}: gmp-wasm`, ms(gmp.time), "digits agree");
    report(`${name}: wasm memory, workers + page`, ours.memories, "≤ 400 MB");
    // Chromium now and then resets the peak that Linux keeps, so one round's figure can be too low.
    report(`${name}: the tab's memory, in each round`, rounds.map(([{ tab }]) => tab).join(", "));
  }
  for (const [number, isRight] of [["e", isE], ["sqrt2", isRootTwo]]) {
    const { time, text } = await request(bench, number, 1e7);
    if (!isRight(text)) throw new Error(`The digits of ${number} are wrong`);
    report(`${number}, 10,000,000 digits: request to histogram`, ms(time), "BigInt agrees");
  }
  report("π: longest main-thread task, computing and scrubbing", ms(await longestTask(browser, open)), "≤ 200 ms");
}

async function longestTask(browser, open) {
  const { page } = await open("/pi?find=1");
  const slider = await page.getByRole("slider").boundingBox();
  const field = page.getByLabel("Digits", { exact: true });
  await field.fill("999");
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  for (const count of [10_000, 10_000_000]) {
    await field.fill(String(count));
    await page.locator(`[data-testid=counts][data-digits="${count}"]`).waitFor();
  }
  await page.mouse.move(slider.x + slider.width - 4, slider.y + slider.height / 2);
  await page.mouse.down();
  for (const x of [0, slider.width]) await page.mouse.move(slider.x + x, slider.y + slider.height / 2, { steps: 80 });
  await page.mouse.up();
  await page.waitForTimeout(1000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  const main = new Set(traceEvents.filter((event) => event.args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid} ${tid}`));
  const tasks = traceEvents.filter(({ name, pid, tid, dur }) => name === "RunTask" && dur && main.has(`${pid} ${tid}`));
  return tasks.map(({ dur }) => dur / 1000).reduce((a, b) => Math.max(a, b));
}
