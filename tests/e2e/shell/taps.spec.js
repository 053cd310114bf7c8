// A stray second tap or Enter does nothing, and deliberate ones all count.
import { centre, deckOf, expect, idle, test } from "../lib/fixtures.js";
import { ROUTES } from "../lib/samples.js";

/** Two touches at one place, stamped 200 ms apart however slow this machine is. */
async function doubleTap(page, control) {
  await control.evaluate((each) => each.scrollIntoView({ block: "end" }));
  const [session, point, start] = [await page.context().newCDPSession(page), await centre(control), Date.now() / 1000];
  for (const timestamp of [start, start + 0.2]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }
}

const button = (page, name) => page.getByRole("button", { name, exact: true });

for (const fifth of ["8S", "9S", "TS", "2S"]) {
  test(`a double tap on a fifth card of ${fifth} shows the hand, and on Undo last takes back one card`, async ({ page, open, id }) => {
    await open("/esme");
    for (const card of ["AC", "3C", "5D", "7H"]) await id(`pick-${card}`).tap();
    await doubleTap(page, id(`pick-${fifth}`));
    await expect(id("shown").locator("[data-card]")).toHaveCount(4);
    await open("/esme?hand=AC,3C,5D,7H,8S");
    await doubleTap(page, button(page, "Undo last"));
    await expect(page.locator(".picker [aria-pressed=true]")).toHaveCount(4);
  });
}

test("a double tap on Next hand answers nothing", async ({ page, open, id }) => {
  await open("/esme/practice?seed=1");
  await id("pick-KS").tap();
  await doubleTap(page, button(page, "Next hand"));
  await expect(page.locator(".verdict")).toHaveText("Which card is hidden?");
});

test("a double tap on Baby's last step leaves the noted card face up", async ({ page, open, id }) => {
  await open("/hummer/baby?seed=3&run=4,1,1,e,1,2,1");
  await doubleTap(page, id("next"));
  await expect(id("outcome")).toContainText("The very same card");
  await expect(id("deck").locator("[data-face=up]")).toHaveCount(1);
});

test("a double tap in a duel decides one point", async ({ page, open }) => {
  for (const seed of [1, 2, 3]) {
    await open(`/spot/play?players=2&symbols=3&seed=${seed}`);
    await doubleTap(page, page.locator(".round-card button").first());
    expect((await page.locator(".seat b").allTextContents()).toSorted()).toEqual(["0", "1"]);
  }
});

test("a double tap on Share leaves it open, and on Turn two turns twice", async ({ page, open, id }) => {
  await open("/hummer?n=2");
  await doubleTap(page, id("turn"));
  await expect(page).toHaveURL(/moves=t2,t2/);
  await doubleTap(page, id("share"));
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("Enter on Undo, past the last move, presses nothing else", async ({ page, open }) => {
  await open("/hummer/game?target=2u,1u,3u,4u&moves=t2");
  await button(page, "Undo").press("Enter");
  await expect(page.locator(".row:focus")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await deckOf(page).toBe("1u 2u 3u 4u");
  await expect(page.locator(".evidence")).toHaveCount(0);
});

for (const route of ROUTES) {
  test(`no double tap on ${route} presses two different controls`, async ({ page, open }) => {
    for (const nth of [0, -1]) {
      await open(`${route}?seed=1`);
      await idle(page);
      const control = page.locator('main button:enabled:visible:not(:text-matches("^(Save|Print)")), .share').nth(nth);
      await page.evaluate(() => {
        window.pressed = new Set();
        document.addEventListener("click", ({ target }) => window.pressed.add(target.closest("button, a") ?? target), true);
      });
      await doubleTap(page, control);
      expect(await page.evaluate(() => new Set([...window.pressed].map((each) => each.textContent)).size)).toBe(1);
    }
  });
}
