// A seeded random walk over every page: taps, drags, keys, typing, route changes and malformed addresses.
import { PARAMETERS, ROUTES, seeded, upTo } from "./samples.js";

const KEYS = ["Tab", "Enter", " ", "Escape", "ArrowLeft", "ArrowRight", "ArrowDown", "Shift+ArrowRight", "Home", "End", "t", "z", "y", "f", "b", "5", "Backspace"];
const VALUES = ["", "0", "1", "2", "7", "12", "52", "-1", "1e5", "18446744073709551615", "%", "%ff%00", "1u,2d", "2u,1u,3d", "1,2", "5C,9D,AD,TH,2C", "a b\nb c\na c", "a a", "x\t1,234", '[["a","b"],[]]', "<svg onload=alert(1)>", "🂡é\u200d", "matrix", "given", "symbols", "words", "1 0\n0 1"];

/** Stops at the first panic or console error. Gives the steps taken, and the errors with their addresses. */
export async function walk(page, url, steps, seed) {
  const [errors, below] = [[], seeded(seed)];
  page.on("console", (message) => message.type() === "error" && errors.push(`${message.text()} at ${page.url()}`));
  page.on("pageerror", (error) => errors.push(`${error.message} at ${page.url()}`));
  const any = (items) => items[below(items.length)];
  await page.addInitScript(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));
  await page.goto(url);
  await page.locator("#app main").waitFor();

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
  const go = (fragment) => page.evaluate((hash) => (location.hash = hash), fragment);
  const tap = async (selector = "main :is(button, summary, .slot, [type=checkbox], [type=range], a[href^='#']), .share") => {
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
  const moves = [
    ...Array(9).fill(() => tap()),
    ...[drag, drag, type, type, key, key, key],
    () => spot("select"),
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
