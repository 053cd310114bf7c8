// Work that a page does on its input: from the input event to the result, laid out.
import { asLines, CLASSIC, mixed, plane, ROUTES, seeded, upTo } from "../lib/samples.js";
import { leftOver, tour } from "../lib/tour.js";
import { mb, spread, wasmMemory } from "./figures.js";

/** Runs in the page. The text is pasted if it is long, as the page then keeps it out of the text area. */
async function enter([field, text, result]) {
  const input = document.querySelector(field);
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const isLong = text.length > 200_000;
  if (!isLong) input.value = text;
  document.body.getBoundingClientRect();
  await new Promise((resolve) => setTimeout(resolve, 200));
  // A fresh task, so that the browser adds no delay for nested timers.
  await new Promise(requestAnimationFrame);
  await scheduler.postTask(() => {});
  const start = performance.now();
  input.dispatchEvent(isLong ? new ClipboardEvent("paste", { clipboardData, bubbles: true }) : new Event("input", { bubbles: true }));
  do await new Promise((resolve) => setTimeout(resolve));
  while (document.querySelector("[aria-busy=true]"));
  document.body.getBoundingClientRect();
  const time = performance.now() - start;
  if (!document.querySelector(result)) throw new Error(`${result} did not appear`);
  return time;
}

export async function pages({ open, report }) {
  async function measure(name, target, route, field, texts, result) {
    const { page } = await open(route);
    const times = [];
    for (const text of texts) {
      await page.evaluate(enter, [field, "", "body"]);
      times.push(await page.evaluate(enter, [field, text, result]));
    }
    report(name, spread(times), target);
    await page.close();
  }
  const repeated = (text) => Array(9).fill(text);
  const below = seeded(1);
  for (const size of [8, 10, 51, 52]) {
    const targets = upTo(15).map(() => mixed(size, below).join(" "));
    await measure(`Solver, ${size} cards`, "≤ 1000 ms", `/hummer/solve?target=${targets[0]}`, ".columns > :last-child input", targets, "[data-cut]");
  }
  const deck = (name, target, text, state) => measure(name, target, "/spot/check", "textarea", repeated(text), `[data-state=${state}]`);
  await deck("Check 57 cards", "≤ 200 ms", asLines(plane(7)), "complete");
  await deck("Check 57 cards with a typo", "≤ 200 ms", asLines(plane(7)).replace("p3-3", "oops"), "faulty");
  await deck("Check 55 cards, and draw the missing two", "", CLASSIC, "incomplete");
  await deck("Check 553 cards", "≤ 200 ms", asLines(plane(23)), "complete");
  await deck("Check 553 cards with a typo", "≤ 200 ms", asLines(plane(23)).replace("p3-3", "oops"), "faulty");
  await deck("Check 530 cards, and draw the missing 23", "", asLines(plane(23).slice(23)), "incomplete");
  const unrelated = upTo(50).map((card) => upTo(64).map((place) => `s${card * 64 + place}`));
  await measure("Check 50 cards with 64 different symbols each", "≤ 500 ms", "/spot/check?layout=spaces", "textarea", repeated(asLines(unrelated)), "[data-state=faulty]");
  for (const keys of [50, 100_000]) {
    const rows = upTo(100_000).map((row) => `account ${row % keys},north,"$${below(9) + 1},${100 + below(900)}.${10 + below(90)}"`);
    await measure(`Key, 100,000 rows with ${keys.toLocaleString("en")} keys`, "≤ 1000 ms", "/key", "textarea", repeated(rows.join("\n")), "[data-key]");
  }
  await memory(open, report);
}

async function memory(open, report) {
  const { page, session } = await open("/");
  const readings = [];
  for (const rounds of [4, 12]) {
    await tour(page, rounds);
    // The tour ends on Home, and one deal has more nodes than another.
    await page.evaluate(() => (location.hash = "/?seed=1"));
    await page.waitForTimeout(1500);
    const { heap, nodes, listeners } = await leftOver(session);
    readings.push([mb(await page.evaluate(wasmMemory)), mb(heap), nodes, listeners]);
  }
  const names = ["wasm", "script heap", "DOM nodes", "listeners"];
  names.forEach((name, at) => report(`Over ${12 * ROUTES.length} page changes: ${name}`, readings.map((each) => each[at]).join(" → "), "level"));
  await page.close();
}
