// How it feels on a poor phone: everything here runs with the processor slowed four times.
import { ms, spread } from "./figures.js";

const SLOWDOWN = 4;

export async function feel(bench) {
  await coldStart(bench);
  await dragging(bench);
  await dealing(bench);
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
  report("Cold start to the picker, 1.6 Mbit/s and 150 ms", spread(times), "≤ 4000 ms");
}

async function dragging({ open, report }) {
  const { page, session } = await open("/hummer?n=52", SLOWDOWN);
  const { x, y } = await page.locator("[data-card='31']").boundingBox();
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

/** Each move is timed from the frame after its tap, which `taps` measures, until the cards are at rest. */
async function dealing({ open, report }) {
  const script = "cards deck; cut 20; turn 20; turn 20; faro out; deal all to a b c d e; gather a b c d e; deal all face up to a b c d e";
  const { page } = await open(`/trick/play?script=${encodeURIComponent(script)}`, SLOWDOWN);
  for (const move of script.split("; ").slice(1)) {
    const gaps = await page.evaluate(async (pause) => {
      document.querySelector("[data-testid=next]").click();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const frames = [await new Promise(requestAnimationFrame)];
      while (frames.at(-1) - frames[0] < pause) frames.push(await new Promise(requestAnimationFrame));
      return frames.slice(1).map((time, at) => time - frames[at]);
    }, /deal|faro/.test(move) ? 1600 : 250);
    report(`52 cards: ${move}`, `${((1000 * gaps.length) / gaps.reduce((a, b) => a + b)).toFixed(1)} fps, longest frame ${ms(Math.max(...gaps))}`, "60 fps");
    await page.waitForTimeout(1200);
  }
  await page.close();
}
