// How it feels on a poor phone: everything here runs with the processor slowed four times.
import { ROUTES, upTo } from "../lib/samples.js";
import { ms, spread } from "./figures.js";

const SLOWDOWN = 4;
const FINGER_DOWN_MS = 60;

export async function feel(bench) {
  await coldStart(bench);
  await dragging(bench);
  await taps(bench);
}

async function coldStart({ site, open, report }) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    const { page, session } = await open("", SLOWDOWN);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 });
    await page.addInitScript(() => {
      window.usable = new Promise((resolve) => {
        const look = () => (document.querySelector(".picker") ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
        look();
      });
    });
    await page.goto(`${site.url}#/esme`);
    times.push(await page.evaluate(() => window.usable));
    await page.close();
  }
  report("Cold start to the picker, 1.6 Mbit/s and 150 ms", spread(times), "≤ 2500 ms");
}

async function dragging({ open, report }) {
  const { page, session } = await open("/hummer?n=52", SLOWDOWN);
  const { x, y } = await page.locator("[data-at='30']").boundingBox();
  // The finger pulls the packet clear, then carries it round in a circle.
  const point = (step, reach = Math.min(80, 8 * step)) => ({ x: x + 8 + reach * Math.sin(step / 12), y: y + 8 + reach * Math.cos(step / 12) });
  const touch = (type, step) => session.send("Input.dispatchTouchEvent", { type, touchPoints: [point(step)] });
  const record = (count) =>
    page.evaluate(async (count) => {
      const frames = [];
      while (frames.length < count) frames.push(await new Promise(requestAnimationFrame));
      return frames.slice(1).map((time, at) => time - frames[at]);
    }, count);
  let step = 0;
  async function dragFor(count) {
    let gaps;
    record(count).then((recorded) => (gaps = recorded));
    while (!gaps) await touch("touchMove", ++step);
    return gaps;
  }
  await touch("touchStart", 0);
  const [pickUp, gaps] = [await dragFor(30), await dragFor(301)];
  const late = gaps.filter((gap) => gap > 25).length;
  report("Dragging 31 of 52 cards", `${((1000 * gaps.length) / gaps.reduce((a, b) => a + b)).toFixed(1)} fps, ${late} of 300 late`, "60 fps");
  report("  longest frame while picking them up", ms(Math.max(...pickUp)));
  await page.close();
}

/** Taps Share, a tab, and up to 24 controls spread over each page. Times are the browser's own, in steps of 8 ms. */
async function taps({ open, report }) {
  const all = [];
  for (const route of ROUTES) {
    const { page, session } = await open(route, SLOWDOWN);
    await page.evaluate(() => {
      window.print = () => {};
      window.slowest = 0;
      const note = (entries) => entries.getEntries().forEach((entry) => entry.interactionId && (window.slowest = Math.max(window.slowest, entry.duration)));
      new PerformanceObserver(note).observe({ type: "event", durationThreshold: 16 });
    });
    await page.waitForTimeout(1500);
    const controls = page.locator("main :is(button:enabled, summary, [type=checkbox]):visible").filter({ hasNotText: /^(Save|Play$|10,000,000)/ });
    const count = await controls.count();
    const chosen = upTo(Math.min(count, 24)).map((at, _, { length }) => controls.nth(Math.floor((at * count) / length)));
    for (const control of [page.locator(".share"), ...chosen, page.locator(".tabs a:not([aria-current]), .tile").first()]) {
      if (!(await control.count())) continue;
      const name = await control.evaluate((element) => (element.ariaLabel ?? element.textContent).slice(0, 24));
      await control.evaluate((element) => element.scrollIntoView({ block: "end" }));
      await page.waitForTimeout(200);
      const { x, y, width, height } = await control.boundingBox();
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
      await page.waitForTimeout(FINGER_DOWN_MS);
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForTimeout(600);
      all.push({ name: `${route} ${name}`, time: await page.evaluate(() => Math.max(16, window.slowest)) });
      await page.keyboard.press("Escape");
      await page.waitForTimeout(200);
      await page.evaluate(() => (window.slowest = 0));
    }
    await page.close();
  }
  report(`Tap to paint, ${all.length} taps over every page`, spread(all.map(({ time }) => time)), "≤ 100 ms");
  const slow = all.filter(({ time }) => time > 100).sort((a, b) => b.time - a.time);
  report("  over the target", `${slow.length} taps`);
  for (const { name, time } of slow.slice(0, 8)) report(`  ${name}`, ms(time));
}
