// What a seed deals is part of the public interface: links in old notes must keep their meaning.
import { expect, test } from "../lib/fixtures.js";

const DEALT = [
  ["/esme/practice?seed=7", "[data-testid=shown] [data-card]", "data-card", "9H KH 7S QD"],
  ["/esme/124?seed=7", "[data-part=assistant] [data-card]", "data-card", "49 123 96 64"],
  ["/hummer/baby?seed=7", "[data-face=up]", "aria-label", "Position 4: seven of spades, face up"],
  ["/hummer/royal?seed=7", "[data-testid=deck] [data-card]", "data-card", "14 6 7 5 12 16 15 4 2 1 3 9 11 13 20 19 8 10 17 18"],
  ["/hummer/game?n=6&seed=7", "[data-testid=target] [data-card]", "data-card", "2 5 3 4 6 1"],
  ["/spot/make?symbols=3&seed=7", ".gallery > :first-child [data-symbol]", "transform", "translate(362 366)scale(20122e-4) translate(-345 -229)scale(24771e-4) translate(488 -374)scale(16206e-4)"],
  ["/spot/play?symbols=3&seed=7", ".round-card svg", "aria-label", "dolphin tree apple cat tree heart"],
];

for (const [route, selector, attribute, dealt] of DEALT) {
  test(`${route} deals what it always has`, async ({ page, open }) => {
    await open(route);
    const read = (all, name) => all.map((each) => (name ? each.getAttribute(name) : each.textContent)).join(" ");
    await expect.poll(() => page.locator(selector).evaluateAll(read, attribute), { timeout: 5000 }).toBe(dealt);
  });
}
