// From a tap to the frame that shows its result, with the processor slowed four times.
import { mixed, ROUTES, seeded, upTo } from "../lib/samples.js";
import { ms, spread } from "./figures.js";

const SLOWDOWN = 4;
const [USUAL_MS, LARGEST_MS] = [200, 500];
const [BETWEEN_TAPS_MS, PATIENCE_MS] = [450, 20_000];
const CONTROLS_A_PAGE = 5;
const CONTROLS = 'main :is(button:enabled:not([aria-disabled=true]), summary, [type=checkbox]):visible:not(:text-matches("^(Save|Print|Play$|[0-9]+,000)"))';

/** Taps in an order that sampling a page would miss. Words in quotes name a button. */
const JOURNEYS = {
  "/esme?seed=2": [...["5C", "KD", "AD", "QH", "JC"].map((card) => `[data-testid=pick-${card}]`), '"New hand"'],
  "/esme/practice?seed=2": ["[data-testid=pick-5C]", '"Next hand"', '"Assistant"'],
  "/hummer/baby?seed=2": upTo(5).map(() => "[data-testid=next]"),
  "/hummer/ten?seed=2": [".share", "[data-testid=share-more]"],
  "/spot/check?seed=2": ['"With a typo"', "[data-testid=repair]", '"Add them to the deck"'],
};
const LARGEST = {
  "/hummer?n=52": [".slot >> nth=20", '"Turn two"', "[data-testid=cut]", "text=X-ray", '"Undo"', "text=Circle", "[data-testid=cut]"],
  [`/hummer/solve?seed=2&target=${mixed(52, seeded(52))}`]: ['"Step"', '"End"', '"Move right"', '"Random target"'],
  "/spot/play?seed=2&symbols=12&players=2": upTo(3).map(() => ".round-card button"),
  "/spot/make?symbols=12": ['"Shuffle the layout"', '"Square"'],
  "/spot/plane?symbols=12": [".plane button >> nth=30", ".gallery button >> nth=2"],
  "/pi?digits=1000000": ['"Per cent"', "text=Count the leading 3", "text=Feynman point", '"100,000"'],
};

/** `ONLY=hummer` keeps to the routes that match. */
export async function taps({ open, report }) {
  const [usual, largest, pageChanges, shares] = [[], [], [], []];
  async function tour(route, steps, times) {
    if (!route.match(process.env.ONLY ?? "")) return;
    const { page } = await open(route, SLOWDOWN);
    await page.waitForFunction(() => !document.querySelector("progress, [aria-busy=true]"));
    if (!steps) {
      shares.push({ route, ...(await tap(page, page.getByTestId("share"))) });
      await page.keyboard.press("Escape");
    }
    for (const step of steps ?? (await sample(page))) {
      // An earlier tap may have removed a sampled control.
      if (!steps && !(await page.locator(step).count())) continue;
      times.push({ route, ...(await tap(page, page.locator(step).first())) });
      if (!steps) await page.keyboard.press("Escape");
    }
    const nextTab = page.locator(".tabs [aria-current] + a, .tabs :first-child:not([aria-current])").last();
    if (!steps && (await nextTab.count())) pageChanges.push({ route, ...(await tap(page, nextTab)) });
    await page.close();
  }
  for (const route of ROUTES) await tour(`${route}?seed=1`, undefined, usual);
  for (const [route, steps] of Object.entries(JOURNEYS)) await tour(route, steps, usual);
  for (const [route, steps] of Object.entries(LARGEST)) await tour(route, steps, largest);
  for (const [name, all, most] of [["at default sizes", usual, USUAL_MS], ["at the largest sizes", largest, LARGEST_MS], ["that change the page", pageChanges, LARGEST_MS], ["that open Share", shares, LARGEST_MS]]) {
    if (!all.length) continue;
    report(`${all.length} taps ${name}`, spread(all.map(({ time }) => time)), `≤ ${most} ms`);
    for (const { route, label, time } of all.filter(({ time }) => time > most)) report(`  over: ${route.slice(0, 24)} ${label}`, ms(time));
  }
}

/** Controls spread over the page. */
async function sample(page) {
  const count = await page.locator(CONTROLS).count();
  return upTo(Math.min(count, CONTROLS_A_PAGE)).map((at, _, { length }) => `${CONTROLS} >> nth=${Math.floor((at * count) / length)}`);
}

/** Runs in the page. Times the next tap, up to the end of the first frame drawn after the page has answered it. */
function timeNextTap(control, patience) {
  const answer = control.matches("a") ? "hashchange" : "click";
  let lifted;
  addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp), { once: true, capture: true });
  window.tapTime = new Promise((resolve) => {
    setTimeout(resolve, patience);
    const finish = () => scheduler.postTask(() => resolve(performance.now() - lifted), { priority: "user-blocking" });
    const afterFrame = () => requestAnimationFrame(() => (document.querySelector("[aria-busy=true], html.busy") ? afterFrame() : finish()));
    addEventListener(answer, afterFrame, { once: true });
  });
  control.scrollIntoView({ block: "end" });
  return (control.ariaLabel ?? (control.closest("label") ?? control).textContent).slice(0, 24);
}

async function tap(page, control) {
  // A sooner tap could be dropped, as the second of a double tap.
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  const label = await control.evaluate(timeNextTap, PATIENCE_MS);
  await control.tap();
  const time = await page.evaluate(() => window.tapTime);
  if (time === undefined) throw new Error(`${page.url()} did not answer a tap on "${label}"`);
  return { label, time };
}
