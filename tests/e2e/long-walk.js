// node long-walk.js [STEPS] [SEED]. The test runner records every call, which makes a long walk crawl.
import { chromium } from "@playwright/test";
import { launchOptions } from "./lib/chromium.js";
import { serve } from "./lib/server.js";
import { walk } from "./lib/walk.js";

const [steps = 10_000, seed = 2] = process.argv.slice(2).map(Number);
const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: "block" });
const { taken, errors } = await walk(page, `${site.url}index.html`, steps, seed);
console.log(`${taken} steps, ${errors.length} errors`, ...errors);
await Promise.all([browser.close(), site.close()]);
process.exitCode = errors.length ? 1 : 0;
