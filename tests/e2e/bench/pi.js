// Our engine beside the two peers. Each runs alone, on one core, in a fresh worker that has already loaded.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { mb, ms, wasmMemory } from "./figures.js";

const GMP = join(dirname(createRequire(import.meta.url).resolve("gmp-wasm")), "index.umd.min.js");
const PEER_WORKER = `
  importScripts("/gmp.js", "/peers.js");
  const binding = gmp.init().then((library) => library.binding);
  binding.then(() => postMessage({ ready: true }));
  onmessage = async ({ data: count }) => {
    const g = location.search === "?gmp" && (await binding);
    postMessage({ digits: new TextEncoder().encode(g ? piGmp(g, count) : piBigInt(count)), memory: g && g.mem.byteLength });
  };`;

/** Runs in the page. */
async function timeOne([peer, count]) {
  const worker = peer ? new Worker(`/peer.js?${peer}`) : await window.parlour.worker("pi_worker");
  const next = () => new Promise((resolve) => (worker.onmessage = ({ data }) => data.percent || resolve(data)));
  await next();
  const start = performance.now();
  worker.postMessage(count);
  const { digits, memory, failure } = await next();
  const time = performance.now() - start;
  worker.terminate();
  if (failure) throw new Error(failure);
  return { time, memory, hash: new Uint8Array(await crypto.subtle.digest("SHA-256", digits.subarray(0, count))).join() };
}

async function bestOfThree(page, peer, count) {
  const runs = [];
  do runs.push(await page.evaluate(timeOne, [peer, count]));
  while (runs.length < 3 && runs[0].time < 10_000);
  return runs.toSorted((a, b) => a.time - b.time)[0];
}

export async function pi({ browser, site, open, report }) {
  Object.assign(site.pages, { "/gmp.js": readFileSync(GMP), "/peers.js": readFileSync(new URL("pi-peers.js", import.meta.url)), "/peer.js": PEER_WORKER });
  for (const [count, most] of [[1e6, 64], [1e7, 400]]) {
    const { page } = await open("/pi");
    const [ours, bigint, gmp] = [await bestOfThree(page, "", count), await bestOfThree(page, "bigint", count), await bestOfThree(page, "gmp", count)];
    if (ours.hash !== bigint.hash || ours.hash !== gmp.hash) throw new Error(`The ${count} digits do not agree`);
    const name = `π, ${count.toLocaleString("en")} digits`;
    report(`${name}: Parlour`, ms(ours.time), "digits agree");
    report(`${name}: BigInt`, ms(bigint.time));
    report(`${name}: gmp-wasm`, `${ms(gmp.time)}, ${mb(gmp.memory)}`);
    report(`${name}: against the faster peer`, `${(Math.min(bigint.time, gmp.time) / ours.time).toFixed(2)}×`, "≥ 2.5×");
    await page.getByLabel("Digits", { exact: true }).fill(String(count));
    await page.locator(`[data-digits="${count}"]`).waitFor();
    report(`${name}: wasm memory, worker + page`, `${mb(ours.memory)} + ${mb(await page.evaluate(wasmMemory))}`, `≤ ${most} MB`);
    await page.close();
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
    await page.locator(`[data-digits="${count}"]`).waitFor();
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
