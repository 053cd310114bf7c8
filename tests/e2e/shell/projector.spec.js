// `big=1` at 1920 by 1080.
import { deckOf, expect, expectData, settle, test } from "../lib/fixtures.js";
import { CRACKING, ROUTES } from "../lib/samples.js";
import { outOfSight, smallText } from "../lib/seen.js";

test.use({ viewport: { width: 1920, height: 1080 }, hasTouch: false, contextOptions: { reducedMotion: "reduce" } });

const STATES = ["/trick/play?name=eight-faros", "/trick/play?name=gilbreath-suits", "/esme?stage=1&hand=5C,9D,AD,TH,2C", "/esme/crack?seed=1&plays=h,h,h", `/esme/crack?seed=1&plays=${CRACKING}`, "/esme?hand=5C,9D,AD,TH,2C", "/hummer?n=52", "/hummer?circle=1&tau=1", "/hummer/game?n=10", "/hummer/ten?chosen=2,3", "/spot/plane?symbols=3", "/pi?digits=100000"];

for (const route of [...ROUTES, ...STATES]) {
  test(`${route} fills the screen, at every step, with no scrolling and no small text`, async ({ page, open }) => {
    await open(`${route}${route.includes("?") ? "&" : "?"}big=1`);
    const steps = route === "/pi" || route.includes("digits") ? 1 : 9;
    for (let step = 0; step < steps; step++) {
      await settle(page);
      await expect.poll(() => page.evaluate(outOfSight), { message: `step ${step}`, timeout: 3000 }).toEqual([]);
      expect(await page.evaluate(smallText, 24), `step ${step}`).toEqual([]);
      await page.keyboard.press("PageDown");
    }
  });
}

test("the checks for small text and scrolling can fail", async ({ page, open }) => {
  await open("/hummer/why?only=gap,blocks,tau-rule,reachable");
  expect(await page.evaluate(smallText, 24)).toContain("top: 12");
  expect(await page.evaluate(outOfSight)).not.toEqual([]);
});

test("a clicker steps through an example, a trick, the proofs and π", async ({ page, open, id }) => {
  const click = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await open("/hummer?n=4&moves=c1,t2,c2&step=0&big=1");
  await click("PageDown", "ArrowRight", "ArrowRight", "PageUp");
  await deckOf(page).toBe("3u 2u 4d 1d");
  expect((await id("deck").locator("[data-card]").first().boundingBox()).height).toBeGreaterThan(400);
  await open("/hummer/baby?big=1");
  await click("PageDown", "PageDown", "PageUp");
  await expect(page.locator(".verdict")).toContainText("Put the top card on the bottom");
  await open("/hummer/why?big=1");
  await click("PageDown");
  await expect(page).toHaveURL(/slide=2/);
  await page.reload();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["You may turn four, or six"]);
  await open("/pi?big=1");
  await click("PageDown");
  await expectData(id("counts"), "digits").toBe("3000");
});

test("Page Up goes back to the hand or the round that was just answered, and Page Down on again", async ({ page, open, id }) => {
  const there = async (shown) => {
    const before = await shown();
    await page.keyboard.press("PageDown");
    await expect.poll(shown).not.toEqual(before);
    const after = await shown();
    for (const [key, expected] of [["PageUp", before], ["PageDown", after]]) {
      await page.keyboard.press(key);
      await expect.poll(shown).toEqual(expected);
    }
  };
  await open("/esme/practice?seed=1&hands=3&big=1");
  await id("pick-7C").click();
  await there(() => page.locator(".drill .verdict").textContent());
  await expect(page).toHaveURL(/answers=7C(&|$)/);
  await open("/pi/guess?seed=1&big=1");
  for (let round = 0; round < 3; round++) {
    await id("suspect").getByRole("button").first().click();
    await there(async () => [await id("guess-verdict").textContent(), await id("suspect").locator("code").first().textContent()]);
  }
});

for (const route of ["/hummer?n=6", "/hummer/ten?", "/hummer/royal?", "/hummer/baby?", "/trick/play?name=twenty-one", "/esme/crack?", "/lesson?name=geometry"]) {
  test(`on ${route}, Page Up takes back what Page Down did, and Page Down repeats it`, async ({ page, open }) => {
    await open(`${route}&seed=1&big=1`);
    const after = async (key) => {
      if (key) await page.keyboard.press(key);
      let [before, now] = ["", undefined];
      while (before !== now) {
        await page.waitForTimeout(700);
        [before, now] = [now, await page.locator("main").evaluate((main) => [...main.querySelectorAll("[data-card], [data-testid=task]")].map((each) => `${each.dataset.card ?? each.textContent}${each.dataset.face}`).join())];
      }
      return now;
    };
    let state = await after();
    for (let step = 0; step < 2; step++) {
      const ahead = await after("PageDown");
      expect([await after("PageUp"), await after("PageDown")], `step ${step}`).toEqual([state, ahead]);
      state = ahead;
    }
  });
}

test("where full screen is refused, its button is back on the page before", async ({ page, open, id }) => {
  await page.addInitScript(() => (Element.prototype.requestFullscreen = () => Promise.reject(new Error("refused"))));
  await open("/hummer");
  await page.getByRole("link", { name: "Watch" }).click();
  await expect(id("next")).toBeVisible();
  await id("full-screen").click();
  await expect(page).toHaveURL(/big=1/);
  await page.goBack();
  await expect(id("full-screen")).toBeVisible();
});

test("the full-screen button keeps the work, and leaving brings the page back", async ({ page, open, id }) => {
  await open("/hummer/baby");
  await id("next").click();
  await id("full-screen").click();
  await expect(page).toHaveURL(/big=1/);
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await expect(page.locator(".verdict")).toContainText("Put the top card");
  await page.evaluate(() => document.exitFullscreen());
  await expect(page.getByRole("link", { name: "Royal" })).toBeVisible();
  await expect(page).not.toHaveURL(/big/);
});
