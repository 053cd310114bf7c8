// A seeded random walk over every page: taps, drags, keys, typing, route changes and malformed addresses.
import { settle, unfold } from "./fixtures.js";
import { PARAMETERS, ROUTES, seeded, upTo } from "./samples.js";

const KEYS = ["Tab", "Enter", " ", "Escape", "ArrowLeft", "ArrowRight", "ArrowDown", "Shift+ArrowRight", "Home", "End", "t", "z", "y", "f", "b", "5", "Backspace"];
const VALUES = ["", "0", "1", "2", "7", "12", "52", "-1", "1e5", "18446744073709551615", "%", "%ff%00", "1u,2d", "2u,1u,3d", "1,2", "5C,9D,AD,TH,2C", "a b\nb c\na c", "a a", "x\t1,234", '[["a","b"],[]]', "<svg onload=alert(1)>", "🂡é\u200d", "matrix", "given", "symbols", "words", "1 0\n0 1"];

const CONTROLS = "button, summary, .slot, [type=checkbox], [type=range]";

/** What a user might do, each drawn by `below`. */
function gestures(page, below) {
  const any = (items) => items[below(items.length)];
  const spot = (selector) =>
    page.evaluate(([selector, draw]) => {
      const all = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((each) => each.checkVisibility());
      const chosen = all[draw % all.length];
      chosen?.scrollIntoView({ block: "center" });
      if (chosen?.matches("select")) {
        chosen.selectedIndex = draw % chosen.length;
        chosen.dispatchEvent(new Event("change", { bubbles: true }));
      }
      const box = chosen?.getBoundingClientRect();
      return box && { x: box.x + (box.width * (1 + (draw % 7))) / 8, y: box.y + box.height / 2 };
    }, [selector, below(1e6)]);
  const tap = async (selector) => {
    const at = await spot(selector);
    if (at) await page.touchscreen.tap(at.x, at.y);
    return at;
  };
  const drag = async () => {
    const at = await spot(".slot, [type=range]");
    if (!at) return;
    await page.mouse.move(at.x, at.y);
    await page.mouse.down();
    await page.mouse.move(below(390), at.y + below(200) - 100, { steps: 2 });
    if (!below(5)) await page.keyboard.press(any(["t", "z", "Escape"]));
    await page.mouse.up();
  };
  const type = async () => (await tap("[type=text], textarea:not([readonly])")) && (below(2) && (await page.keyboard.press("Control+a")), page.keyboard.insertText(any(VALUES)));
  // Enter on a link could leave the app.
  const key = async () => (await page.evaluate(() => document.activeElement.matches("footer a, select, [type=file]"))) || page.keyboard.press(any(KEYS));
  return { any, tap, drag, type, key, choose: spot };
}

const withoutPrinting = (page) => page.addInitScript(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));

/** Stops at the first panic or console error. Gives the steps taken, and the errors with their addresses. */
export async function walk(page, url, steps, seed) {
  const [errors, below] = [[], seeded(seed)];
  page.on("console", (message) => message.type() === "error" && errors.push(`${message.text()} at ${page.url()}`));
  page.on("pageerror", (error) => errors.push(`${error.message} at ${page.url()}`));
  await withoutPrinting(page);
  await page.goto(url);
  await page.locator("#app main").waitFor();
  const { any, tap, drag, type, key, choose } = gestures(page, below);
  const go = (fragment) => page.evaluate((hash) => (location.hash = hash), fragment);
  const moves = [
    ...Array(9).fill(() => tap(`main :is(${CONTROLS}, a[href^='#']), .share`)),
    ...[drag, drag, type, type, key, key, key],
    () => choose("select"),
    () => go(any(ROUTES)),
    () => go(`${any(ROUTES)}${below(9) ? "" : any(VALUES)}?${upTo(16).map(() => `${any(PARAMETERS)}=${encodeURI(any(VALUES)).replaceAll("%25", "%")}`).join("&")}`),
  ];
  let taken = 0;
  for (; taken < steps && !errors.length; taken++) {
    await any(moves)();
    if (!page.url().startsWith(url)) await page.goto(url);
  }
  if (await page.locator("#failure").isVisible()) errors.push(await page.locator("#failure").textContent());
  return { taken, errors };
}

/** Runs in the page. Its words, its fields and its cards, without messages about what has just happened, or a clock. */
function describePage(isAShow) {
  const passing = ["[role=alert]", ".news", ".copyable [role=status]", "[role=timer]", "dialog", ".viewer", ...(isAShow ? ["[data-part=table]"] : [])].join();
  const lines = [];
  const describe = (node) => {
    if (node instanceof Text) return node.data.trim() && lines.push(node.data.trim());
    if (!(node instanceof Element) || node.matches(passing)) return;
    const state = ["aria-label", "aria-pressed", "data-card", "data-face"].map((name) => node.getAttribute(name));
    const facts = [...state, node.matches("input, select, textarea") && `${node.value} ${node.checked}`, node.disabled && "disabled"].filter(Boolean);
    if (facts.length) lines.push(facts.join(" | "));
    // A packet keeps its cards in the order in which they were first laid, and each says where it now is.
    if (node.matches(".packet")) lines.push(...[...node.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel).sort());
    else if (!node.matches("svg")) node.childNodes.forEach(describe);
  };
  describe(document.querySelector("main"));
  return lines;
}

/** What the page shows, with every fold open, once it has come to rest. */
async function shown(page, isAShow) {
  for (let before; ; await page.waitForTimeout(350)) {
    await unfold(page);
    await page.locator("main progress:visible").first().waitFor({ state: "detached", timeout: 90_000 });
    const now = await page.evaluate(describePage, isAShow);
    if (String(now) === String(before)) return now;
    before = now;
  }
}

/** Does some work on `route` before each way of leaving and returning, and gives what was shown before and after. */
export async function* journeys(page, url, route, steps, seed) {
  const { any, tap, drag, type, choose } = gestures(page, seeded(seed));
  // The button that is left out leads to another page.
  const press = () => tap(`main :is(${CONTROLS}):not([data-testid=to-key])`);
  const at = (path) => `:is([href="#${path}"], [href^="#${path}?"])`;
  const follow = async (link) => {
    const path = (await link.getAttribute("href")).slice(1).split("?")[0];
    await link.evaluate((each) => each.click());
    await page.locator(`.screen[data-page="${path}"]`).waitFor();
    await settle(page);
  };
  const leave = async () => follow(any(await page.locator(`:is(header, .tabs) a[href^="#"]:not(${at(route)})`).all()));
  const comeBack = async () => {
    const direct = page.locator(`a${at(route)}:not(main .button)`);
    if (!(await direct.count())) await follow(page.locator(`a${at("/contents")}`).first());
    await follow(direct.first());
  };
  const ways = {
    "a reload": () => page.reload(),
    Back: () => leave().then(() => page.goBack()).then(() => page.locator(`.screen[data-page="${route}"]`).waitFor()),
    "our links": () => leave().then(comeBack),
  };
  // A lesson is reached by its teacher's link, which always leads to its start, and Home deals afresh.
  if (route.endsWith("/lesson") || route === "/") delete ways["our links"];
  await withoutPrinting(page);
  await page.goto(`${url}#${route}`);
  const isAShow = ["/esme", "/esme/mind"].includes(route);
  await shown(page, isAShow);
  for (const [way, travel] of Object.entries(ways)) {
    for (let step = 0; step < steps; step++) await any([press, press, press, press, drag, type, () => choose("main select")])();
    await page.evaluate(() => document.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close()));
    const playing = page.getByRole("button", { name: "Pause" }).or(page.getByRole("button", { name: /^Play/, pressed: true }));
    await playing.evaluateAll((all) => all.forEach((button) => button.click()));
    const before = await shown(page, isAShow);
    await travel();
    yield { way, before, after: await shown(page, isAShow) };
  }
}
