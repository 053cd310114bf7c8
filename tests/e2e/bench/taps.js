// From a tap to its paint, with the processor slowed four times. Times are the browser's own, in steps of 8 ms.
import { mixed, ROUTES, seeded, upTo } from "../lib/samples.js";
import { ms, spread } from "./figures.js";

const SLOWDOWN = 4;
const FINGER_DOWN_MS = 60;
const TARGET_MS = 100;
const PASSES = Number(process.env.PASSES ?? 3);
const SLOWEST = Number(process.env.SLOWEST ?? 8);
const CONTROLS_A_PAGE = 20;
const CONTROLS = "main :is(button:enabled, summary, [type=checkbox]):visible";
const LISTS = "main select:visible";

/** Taps in an order that sampling a page would miss, and the largest decks. Words in quotes name a button. */
const JOURNEYS = {
  "/esme?seed=2": [...["5C", "KD", "AD", "QH", "JC"].map((card) => `[data-testid=pick-${card}]`), '"One at a time"', '"Next"', '"Close"', '"New hand"'],
  "/esme/decode?seed=2": [".convention", '"Textbook"', "dialog summary", '"High"', '"Close"'],
  "/esme/practice?seed=2": ["[data-testid=pick-5C]", '"Next hand"', '"Assistant"'],
  "/hummer?n=52": [".slot >> nth=20", '"Turn two"', "[data-testid=cut]", '"Undo"', "text=X-ray", '"Turn two"', "[data-testid=cut]", "text=Circle", '"Mix"', '"Undo"'],
  "/hummer/baby?seed=2": upTo(9).map(() => "[data-testid=next]"),
  "/hummer/ten?seed=2": ['"Flip every second card"', '"Again"'],
  "/hummer/royal?seed=2": [...upTo(15).map(() => '"Turn"'), '"Deal the rows"', ...["left", "left", "left", "left", "top", "top", "top"].map((edge) => `"Fold ${edge}"`)],
  "/spot/check?seed=2": ['"With a typo"', "[data-testid=repair]", '"Add them to the deck"'],
  [`/hummer/solve?seed=2&target=${mixed(52, seeded(52))}`]: ['"Step"', '"End"', '"Flip" >> nth=1', '"Move right"', '"Random target"', '"Play"', '"Play"'],
  "/spot/play?seed=2&symbols=12&players=2": upTo(3).map(() => "[data-pick]"),
  "/pi?digits=1000000": ['"Per cent"', "text=Count the leading 3", '"Feynman point"', '"100,000"', '"Play"', '"Pause"'],
  "/spot/plane?symbols=12": [".plane button >> nth=30", ".gallery button >> nth=2", ".share", '"Close"'],
};

/** `PASSES=1` makes it quicker, `ONLY=hummer` keeps to the routes that match, and `SLOWEST=30` lists more. */
export async function taps({ open, report }) {
  const tours = [...ROUTES.map((route) => [`${route}?seed=1`, sample]), ...Object.entries(JOURNEYS).map(([route, steps]) => [route, () => steps])];
  const runs = new Map();
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [route, steps] of tours.filter(([route]) => route.match(process.env.ONLY ?? ""))) {
      const { page, session } = await open(route, SLOWDOWN);
      await page.evaluate(watch);
      await page.waitForTimeout(1500);
      for (const [at, step] of (await steps(page)).entries()) {
        const control = page.locator(step).first();
        // An earlier tap may have removed a sampled control.
        if (steps === sample && !(await control.count())) continue;
        const key = `${route} ${at}`;
        runs.set(key, [...(runs.get(key) ?? []), { route, ...(await tap(page, session, control)) }]);
        if (steps === sample && step !== ".share") await page.keyboard.press("Escape");
      }
      await page.close();
    }
  }
  const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
  const all = [...runs.values()].map((run) => ({ ...run[0], paint: median(run.map(({ paint }) => paint)), whole: median(run.map(({ whole }) => whole)) }));
  const singles = [...runs.values()].flat().map(({ paint }) => paint);
  const slowest = (figure, count) => all.toSorted((a, b) => b[figure] - a[figure]).slice(0, count).forEach((tap) => report(`  ${tap.route.slice(0, 30)} ${tap.name}`, ms(tap[figure])));
  const late = all.filter(({ paint }) => paint > TARGET_MS).length;
  report(`Tap to paint, ${all.length} taps, each the median of ${PASSES}`, spread(all.map(({ paint }) => paint)), `≤ ${TARGET_MS} ms`);
  report("  over the target", `${late} taps`);
  report("  single runs over the target", `${singles.filter((paint) => paint > TARGET_MS).length} of ${singles.length}, worst ${ms(Math.max(...singles))}`);
  slowest("paint", Math.max(late, SLOWEST));
  report("Tap to the frame after, with what trails or a new page", spread(all.map(({ whole }) => whole)));
  slowest("whole", SLOWEST);
}

/** Share, controls spread over the page, each drop-down list, the theme, and a link to another page. */
async function sample(page) {
  const controls = `${CONTROLS}:not(:text-matches("^(Save|Play$|10,000,000)"))`;
  const count = await page.locator(controls).count();
  const chosen = upTo(Math.min(count, CONTROLS_A_PAGE)).map((at, _, { length }) => `${controls} >> nth=${Math.floor((at * count) / length)}`);
  const lists = upTo(await page.locator(LISTS).count()).map((at) => `${LISTS} >> nth=${at}`);
  return [".share", '"Close"', ...chosen, ...lists, 'footer >> "Dark"', ".tabs a:not([aria-current]), .tile"];
}

function watch() {
  window.print = () => {};
  // A choice from a menu has no key to release.
  const note = (entries) => entries.getEntries().forEach((entry) => entry.interactionId && entry.name !== "keyup" && (window.paint = Math.max(window.paint, entry.duration)));
  new PerformanceObserver(note).observe({ type: "event", durationThreshold: 16 });
  const twoFrames = async ({ timeStamp }) => {
    for (const wait of [requestAnimationFrame, setTimeout, setTimeout, requestAnimationFrame, setTimeout]) await new Promise((resolve) => wait(resolve));
    return performance.now() - timeStamp;
  };
  for (const name of ["click", "keydown"]) addEventListener(name, (event) => event.isTrusted && (window.whole = twoFrames(event)), true);
}

async function tap(page, session, control) {
  await control.evaluate((element) => element.scrollIntoView({ block: "end" }));
  await page.waitForTimeout(200);
  const { name, x, y, key } = await control.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    window.paint = 16;
    // The browser does not time a tap in its own menu, so a key chooses instead: the last option, which is the largest.
    const key = element.options && (element.selectedIndex === element.length - 1 ? "Home" : "End");
    if (key) element.focus();
    return { key, name: (element.ariaLabel ?? element.querySelector("[role=img]")?.ariaLabel ?? (element.closest("label") ?? element).textContent).slice(0, 24), x: x + width / 2, y: y + height / 2 };
  });
  if (key) await page.keyboard.press(key, { delay: FINGER_DOWN_MS });
  else {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await page.waitForTimeout(FINGER_DOWN_MS);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await page.waitForTimeout(350);
  return { name, ...(await page.evaluate(async () => ({ whole: await window.whole, paint: await new Promise((resolve) => setTimeout(() => resolve(window.paint), 30)) }))) };
}
