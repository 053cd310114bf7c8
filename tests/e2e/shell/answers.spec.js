// Answers that must not mislead, and that must be in sight on a phone.
import { centre, expect, shownCards, swipe, test } from "../lib/fixtures.js";
import { upTo } from "../lib/samples.js";

test("the solver's sentence and its chips use the same numbers", async ({ open, id }) => {
  await open("/hummer/solve?target=2u,1u,3u,4u");
  await expect(id("unreachable")).toContainText(/card 2 gives 4 and card 3 gives 7.*τ = 4.*τ = 7/s);
});

test("the game says why an odd deck's target is impossible", async ({ page, open, id }) => {
  await open("/hummer/game?target=1d,2u,3u");
  await id("impossible").tap();
  await expect(page.locator(".game")).toContainText("cannot go from 3 to 2");
});

test("a card that is flipped back mends the gap", async ({ page, open }) => {
  await open("/hummer?moves=f3,f3");
  await expect(page.locator(".verdict")).toContainText("The gap is back to 0");
});

test("Decode opens on an example that fits, and the first tap leaves it", async ({ page, open, id }) => {
  await open("/esme/decode?key=1&ace=high");
  await expect(id("hidden")).toBeVisible();
  await open("/esme/decode");
  for (const card of ["9D", "KS", "4H", "7C"]) await id(`pick-${card}`).tap();
  await shownCards(page).toBe("9D KS 4H 7C");
});

test("a link's convention is said to be unsaved until it is kept", async ({ page, open, press }) => {
  await open("/esme?key=1");
  await page.getByRole("button", { name: /not saved/ }).tap();
  await press("Keep it");
  await open("/esme");
  await expect(page.locator(".convention")).toContainText("Textbook");
  await expect(page.locator(".convention")).not.toContainText("not saved");
});

test("a finger scrolls the page over 52 cards", async ({ page, open, id }) => {
  await open("/hummer?n=52");
  await swipe(page, await centre(id("deck").locator("[data-card]").nth(20)), 0, -200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expect(page).not.toHaveURL(/moves/);
});

for (const height of [844, 667]) {
  test(`controls and what they change are in sight together at ${height} px`, async ({ page, open, id }) => {
    await page.setViewportSize({ width: 375, height });
    await open("/esme/practice");
    await expect(page.locator(".picker")).toBeInViewport({ ratio: 1 });
    await open("/hummer/solve");
    await expect(page.locator(".headline").first()).toBeInViewport();
    await open("/hummer?moves=t2");
    await page.getByRole("button", { name: /Flip position/ }).evaluate((button) => button.scrollIntoView({ block: "end" }));
    await expect(id("gap")).toBeInViewport({ ratio: 1 });
  });
}

test("a long move list follows the current move", async ({ page, open, id }) => {
  await open(`/hummer?moves=${upTo(60).map(() => "c1")}`);
  await id("turn").tap();
  await page.locator(".moves").evaluate((list) => list.scrollIntoView());
  await expect(page.locator(".moves [aria-current]")).toBeInViewport();
});
