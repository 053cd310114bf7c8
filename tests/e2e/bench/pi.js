// From the request to the finished histogram, with cold workers, beside two peers that have already loaded.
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

/** Runs in the page. It ends with the first frame that shows the histogram. */
async function timeRequest([count, cores]) {
  if (cores) Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  const [memories, start] = [new Map(), window.parlour.worker];
  window.parlour.worker = async (name) => {
    const worker = await start(name);
    worker.addEventListener("message", ({ data }) => data.memory && memories.set(worker, data.memory));
    return worker;
  };
  const counts = document.querySelector("[data-testid=counts]");
  const shown = new Promise((resolve) => new MutationObserver(() => counts.dataset.digits === String(count) && resolve()).observe(counts, { attributes: true }));
  const preset = [...document.querySelectorAll("button")].find((button) => button.textContent === count.toLocaleString("en"));
  const asked = performance.now();
  preset.click();
  await shown;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return { time: performance.now() - asked, memory: [...memories.values()].reduce((sum, memory) => sum + memory) };
}

/** Each run has a new window, with nothing in its cache. Only the first saves its digits. */
async function requests({ browser, open }, number, count, runs, cores) {
  const results = [];
  while (results.length < runs) {
    const { page } = await open(`/pi?number=${number}`);
    const { time, memory } = await page.evaluate(timeRequest, [count, cores]);
    const result = { time, memory: `${mb(memory)} + ${mb(await page.evaluate(wasmMemory))}; the tab ${await peakMemory(browser)}` };
    if (!results.length) {
      const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save the digits" }).click()]);
      result.text = readFileSync(await download.path(), "utf8");
    }
    results.push(result);
    await page.close();
  }
  return { ...results[0], time: median(results.map(({ time }) => time)) };
}

async function peer(open, name, count, runs) {
  const [{ page }, results] = [await open("/"), []];
  while (results.length < runs) results.push(await page.evaluate(timePeer, [name, count]));
  await page.close();
  return { ...results[0], time: median(results.map(({ time }) => time)) };
}

export async function pi(bench) {
  const { browser, site, open, report } = bench;
  Object.assign(site.pages, { "/gmp.js": readFileSync(GMP), "/peers.js": readFileSync(new URL("pi-peers.js", import.meta.url)), "/peer.js": PEER_WORKER });
  for (const [count, runs, peerRuns, target] of [[1e6, 7, 3, 5], [1e7, 3, 1, 7]]) {
    const [ours, alone] = [await requests(bench, "pi", count, runs), await requests(bench, "pi", count, runs, 1)];
    const [bigint, gmp] = [await peer(open, "bigint", count, peerRuns), await peer(open, "gmp", count, peerRuns)];
    const hashes = [ours, alone].map(({ text }) => createHash("sha256").update(text.trim().replace(".", "")).digest().join());
    if (new Set([...hashes, bigint.hash, gmp.hash]).size > 1) throw new Error(`The ${count} digits do not agree`);
    const name = `π, ${count.toLocaleString("en")} digits`;
    const lead = ({ time }) => `${ms(time)}, ${(Math.min(bigint.time, gmp.time) / time).toFixed(2)}× the faster peer`;
    report(`${name}: request to histogram`, lead(ours), `≥ ${target}×`);
    report(`${name}: the same with one worker`, lead(alone));
    report(`${name}: BigInt`, ms(bigint.time), "digits agree");
    report(`${name}: gmp-wasm`, ms(gmp.time), "digits agree");
    report(`${name}: wasm memory, workers + page`, ours.memory, "≤ 400 MB");
  }
  for (const [number, isRight] of [["e", isE], ["sqrt2", isRootTwo]]) {
    const { time, text } = await requests(bench, number, 1e7, 1);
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
