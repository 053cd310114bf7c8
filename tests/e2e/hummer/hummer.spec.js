import { centre, deckOf, expect, expectData, swipe, tapLater, test } from "../lib/fixtures.js";
import { afterMove, mixed, ordered, seeded } from "../lib/samples.js";
import { drawnCards } from "../lib/seen.js";

const card = (page, number) => page.getByTestId("deck").locator(`[data-card="${number}"]`);
const counts = (page) => expectData(page.locator(".felt [data-count]"), "count");

test("a mouse drag cuts, the button turns two, and undo, redo and reset follow", async ({ page, open, id, press }) => {
  await open("/hummer?n=6");
  const { x, y } = await centre(card(page, 2));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 150, y, { steps: 6 });
  await expect(page.locator(".landing")).toHaveCount(2);
  await page.mouse.up();
  await deckOf(page).toBe("3d 4d 5d 6d 1d 2d");
  await expect(page.locator(".landing")).toHaveCount(0);
  await id("turn").tap();
  await deckOf(page).toBe("4u 3u 5d 6d 1d 2d");
  await counts(page).toBe("1 1 0");
  await press("Undo");
  await deckOf(page).toBe("3d 4d 5d 6d 1d 2d");
  await press("Redo");
  await deckOf(page).toBe("4u 3u 5d 6d 1d 2d");
  await press("Reset");
  await deckOf(page).toBe("1d 2d 3d 4d 5d 6d");
});

test("a finger cuts, a cancelled drag changes nothing, and the page scrolls from beside the cards", async ({ page, open }) => {
  await open("/hummer?n=4");
  await swipe(page, await centre(card(page, 3)), 90, 0, "touchCancel");
  await deckOf(page).toBe("1d 2d 3d 4d");
  await swipe(page, await centre(card(page, 1)), 120, 10);
  await deckOf(page).toBe("2d 3d 4d 1d");
  await swipe(page, { x: 14, y: (await centre(card(page, 3))).y }, 0, -200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
});

test("keys do the same, and no press is lost to an animation", async ({ page, open, id }) => {
  await open("/hummer?n=4");
  await id("deck").focus();
  for (const key of ["ArrowRight", "Enter", "t", "t", "t"]) await page.keyboard.press(key);
  await deckOf(page).toBe("4u 3u 1d 2d");
});

test("a new size brings its own cards and a packet that can be cut", async ({ page, open, id }) => {
  await open("/hummer?n=52&moves=c1");
  await page.getByRole("combobox", { name: "Cards" }).press("Home");
  await deckOf(page).toBe("1d 2d");
  await id("cut").tap();
  await deckOf(page).toBe("2d 1d");
});

test("a face-down card is named only under x-ray", async ({ page, open }) => {
  await open("/hummer?n=4&moves=t2");
  await expect(card(page, 3)).toHaveAccessibleName(/^Position 3: \D*$/);
  await page.getByLabel("X-ray").check();
  await expect(card(page, 3)).toHaveAccessibleName(/^Position 3: .*3/);
});

test("a single flip breaks the invariant, and the page says so", async ({ page, open, press }) => {
  await open("/hummer?moves=c1");
  await press("Flip position 3");
  await counts(page).toBe("1 0 1");
  await expect(page.locator(".felt")).toContainText(/broke/i);
});

test("Baby Hummer finds the noted card, and its one button comes to the end", async ({ open, id }) => {
  await open("/hummer/baby?seed=7&circle=1");
  for (let step = 0; await id("next").count(); step++) await tapLater(step === 3 ? id("turn") : id("next"));
  await expect(id("outcome")).toHaveText("The very same card: the seven of spades.");
  await expect(id("deck").locator("[data-face=up]")).toHaveAttribute("data-card", "4");
});

test("ten cards end with five face up, or with the chosen ones", async ({ page, open, id, press }) => {
  await open("/hummer/ten?seed=1");
  for (const name of ["Mix for me", "Flip every second card"]) await press(name);
  await expect(id("deck").locator("[data-face=up]")).toHaveCount(5);
  for (const name of ["Design your own", "Card 10", "Card 2", "Mix for me", "Flip every second card"]) await press(name);
  await expect.poll(async () => (await page.locator("[data-face=up]").evaluateAll((all) => all.map((each) => +each.dataset.card))).sort((a, b) => a - b)).toEqual([3, 5, 7, 10]);
});

test("Royal Hummer ends in the flush", async ({ page, open, id, press }) => {
  await open("/hummer/royal?seed=1");
  const below = seeded(4);
  for (let packet = 0; packet < 15; packet++) await press(["Keep", "Turn"][below(2)]);
  await press("Deal the rows");
  for (const edge of ["left", "top", "right", "right", "bottom", "left", "top"]) await press(`Fold ${edge}`);
  await expect(id("deck").locator("[data-face=up]")).toHaveCount(5);
  await expect(page.locator(".script")).toHaveText(/Face up: ((10|J|Q|K|A)♠\S* ?){5}/);
});

test("the game looks the same for an impossible target until asked, and can be won", async ({ page, open, id, press }) => {
  const texts = [];
  for (const target of ["2u,1u,3u,4u", "2d,1d,3u,4u"]) {
    await open(`/hummer/game?target=${target}`);
    texts.push(await page.locator(".game > :not(.columns)").evaluateAll((all) => all.map((each) => each.outerHTML).join()));
    await press("Impossible!");
    await expect(page.locator(".game")).toContainText(texts.length === 1 ? "Right: no moves" : "can be reached");
  }
  expect(texts[0]).toBe(texts[1]);
  await id("turn").tap();
  await expect(page.locator(".game")).toContainText("Reached in 1 move. That is par!");
  await press("Play again");
  await deckOf(page).toBe("1u 2u 3u 4u");
  await expect(page).toHaveURL(/seed=\d+/);
});

test("a hint goes once the move is made", async ({ page, open, id, press }) => {
  await open("/hummer/game?target=4d,3d,2d,1d");
  await press("Hint");
  await expect(page.locator(".game .verdict")).toContainText("Hint:");
  await id("turn").tap();
  await expect(page.locator(".game .verdict")).toContainText("Each turn is one move");
});

for (const size of [3, 10, 51, 52]) {
  test(`the solver's moves reach a target of ${size} cards`, async ({ page, open, id, press }) => {
    const target = mixed(size, seeded(size));
    await open(`/hummer/solve?target=${target}`);
    await expect(id("solution")).toContainText(size > 10 ? "may not be the shortest" : /the shortest solution|No moves/);
    const cuts = await id("solution").locator("[data-cut]").evaluateAll((all) => all.map((move) => +move.dataset.cut));
    expect(cuts.reduce(afterMove, ordered(size))).toEqual(target);
    if (cuts.length) await press("End");
    await deckOf(page).toBe(target.join(" "));
    await expect(id("solution").locator(".made")).toHaveCount(cuts.length);
  });
}

test("the solver explains an impossible target and decks of different sizes", async ({ open, id }) => {
  await open("/hummer/solve?target=1d,2u,3u");
  await expect(id("unreachable")).toContainText("cannot go from 3 to 2");
  await open("/hummer/solve?target=1d,2u,3u&deck=1u,2u");
  await expect(id("error")).toContainText(/2.*3/);
});

test("the proofs' chart is computed", async ({ page, open }) => {
  await open("/hummer/why?slide=8");
  await expect(page.locator("main")).toContainText("All 1,440 patterns are within 8 moves.");
  await expect(page.locator("main")).toContainText("Reachable 7,257,600");
  await page.getByText("As a table").tap();
  await expect(page.locator(".chart td")).toHaveText("1 6 35 126 336 534 342 54 6".split(" "));
});

test("a drag during Mix cuts the cards that are held", async ({ page, open, id, press }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await open("/hummer?n=6&seed=1&embed=1");
  await page.clock.pauseAt(Date.now() + 600_000);
  await press("Mix");
  const seen = (await id("deck").evaluate(drawnCards)).split(" ");
  await swipe(page, await centre(id("deck").locator("[data-card]").nth(1)), 150, 0);
  await page.clock.runFor(5000);
  await deckOf(page).toBe([...seen.slice(2), ...seen.slice(0, 2)].join(" "));
});

test("redo after Again does not replay the finale", async ({ page, open, id, press }) => {
  await open("/hummer/ten");
  for (const name of ["Flip every second card", "Again"]) await press(name);
  await id("deck").press("y");
  await press("Flip every second card");
  await expect(page.locator(".script")).toHaveText("Count them: exactly 5 are face up.");
});

test("the solver's selection follows a dragged card", async ({ page, open, id, press }) => {
  await open("/hummer/solve?target=1u,2u,3u,4u");
  const [from, to] = [await centre(id("start").locator("[data-card='1']")), await centre(id("start").locator("[data-card='3']"))];
  await swipe(page, from, to.x - from.x, 0);
  await deckOf(page, "start").toBe("2u 3u 1u 4u");
  await press("Flip");
  await deckOf(page, "start").toBe("2u 3u 1d 4u");
  await expect(page.getByRole("textbox", { name: "Start" })).toHaveValue("2u 3u 1d 4u");
});

test("several positions are listed as positions", async ({ page, open }) => {
  await open("/hummer?deck=1u,2d,3u,4u&tau=1");
  await expect(page.locator(".felt")).toContainText("τ is odd at positions 1, 3 and 4, and even elsewhere.");
});

test("the places follow τ, the circle and the size", async ({ page, open, id }) => {
  await open("/hummer?n=4&xray=1");
  await page.getByLabel("Show τ").check();
  await expect(page.locator(".places em")).toHaveText(["τ 2", "τ 4", "τ 6", "τ 8"]);
  await id("turn").tap();
  await expect(page.locator(".places em")).toHaveText(["τ 4", "τ 4", "τ 6", "τ 8"]);
  await page.getByLabel("Circle").check();
  await expect(page.locator(".places em")).toHaveText(["4", "4", "6", "8"]);
  await page.getByLabel("Show τ").uncheck();
  await page.getByLabel("Cards", { exact: true }).selectOption("6");
  await expect(page.locator(".places > span")).toHaveText(["top", "2", "3", "4", "5", "6"]);
});

test("every cut slides every card, also when the last one did", async ({ page, open, id }) => {
  await open("/hummer?n=4");
  // Frozen, so that there is time to count them.
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  for (const deck of ["2d 3d 4d 1d", "3d 4d 1d 2d"]) {
    await id("cut").tap();
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(4);
    await page.evaluate(() => document.getAnimations().forEach((slide) => slide.finish()));
    await deckOf(page).toBe(deck);
  }
});
