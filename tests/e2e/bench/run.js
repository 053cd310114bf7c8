// Prints each figure beside its target. `scripts/bench` runs this.
import { chromium } from "@playwright/test";
import { cpus } from "node:os";
import { launchOptions } from "../lib/chromium.js";
import { serve } from "../lib/server.js";
import { sizes } from "../lib/sizes.js";
import { feel } from "./feel.js";
import { large } from "./large.js";
import { loop } from "./loop.js";
import { pages } from "./pages.js";
import { pi } from "./pi.js";
import { studio } from "./studio.js";
import { taps } from "./taps.js";
import { tricks } from "./tricks.js";

const report = (name, figure, target = "") => console.log(`${name.padEnd(58)} ${String(figure).padEnd(30)} ${target}`);
const BENCHMARKS = { pi, pages, large, feel, studio, taps, tricks, loop, sizes: () => sizes().forEach(({ name, kb, most }) => report(name, `${kb.toFixed(1)} KB`, `≤ ${most} KB`)) };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !BENCHMARKS[name]);
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

const [site, browser] = await Promise.all([serve({ gzip: true }), chromium.launch(launchOptions)]);

/** A new phone-sized window, at `route` if one is given. */
async function open(route, slowdown = 1, prepare = () => {}) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await prepare(page);
  if (route) {
    await page.goto(`${site.url}#${route}`);
    await page.locator("#app main").waitFor();
    await page.waitForTimeout(500);
  }
  return { page, session };
}

console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of names) await BENCHMARKS[name]({ browser, site, open, report });
await Promise.all([browser.close(), site.close()]);
