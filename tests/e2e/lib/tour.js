// Going from page to page, and what that leaves in memory.
import { ROUTES } from "./samples.js";

/** Visits every page so many times, and ends at home. */
export async function tour(page, rounds) {
  for (const route of Array(rounds).fill(ROUTES.toReversed()).flat()) {
    await page.evaluate((route) => (location.hash = route), route);
    await page.locator(`[data-page="${route}"] main [data-part]`).first().waitFor({ state: "attached" });
    await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  }
}

/** What a collection cannot free. `session` is the page's DevTools session. */
export async function leftOver(session) {
  // Wasm's closures go in the turn after the elements that held them.
  for (let turn = 0; turn < 3; turn++) await session.send("HeapProfiler.collectGarbage");
  const [{ usedSize }, { nodes, jsEventListeners }] = await Promise.all([session.send("Runtime.getHeapUsage"), session.send("Memory.getDOMCounters")]);
  return { heap: usedSize, nodes, listeners: jsEventListeners };
}
