// The first minute, and the one way through each subject.
import { cardsIn, expect, settle, shownCards, tapLater, test } from "../lib/fixtures.js";
import { ROUTES } from "../lib/samples.js";

test.use({ viewport: { width: 390, height: 720 }, contextOptions: { reducedMotion: "reduce" } });

const pathsOf = (links) => links.evaluateAll((all) => all.map((link) => link.hash.slice(1).split("?")[0]));
const topOf = async (locator) => (await locator.first().boundingBox()).y;

test("on the home page, Esme names a card that was only thought of, in four taps", async ({ page, open, id }) => {
  await open("/");
  const cards = await cardsIn(id("piles"));
  await expect(id("piles").locator("[data-face=up]")).toHaveCount(21);
  await expect(id("patter")).toHaveText("Think of any card.");
  await expect(id("next")).toBeInViewport({ ratio: 1 });
  await id("next").tap();
  for (let deal = 0; deal < 3; deal++) {
    await expect(page).toHaveURL(new RegExp(`run=\\d+(,3){${deal}}(&|$)`));
    await expect(id("question")).toBeInViewport({ ratio: 1 });
    await tapLater(id("piles").locator(`.patch:has([data-card="${cards[4]}"])`));
  }
  await expect.poll(() => cardsIn(id("revealed"))).toEqual([cards[4]]);
  await expect(id("outcome")).toContainText("You thought of the");
  await tapLater(page.getByRole("button", { name: "Undo" }));
  await expect(id("patter")).toContainText("Nearly there");
  await tapLater(id("piles").locator(`.patch:has([data-card="${cards[4]}"])`));
  await expect(id("how")).toBeInViewport();
  await expect(page.getByRole("link", { name: "Try it with real cards" })).toBeInViewport();
  expect(await pathsOf(page.locator("main a"))).toEqual(expect.arrayContaining(["/esme/watch", "/hummer/baby", "/trick", "/spot", "/pi", "/esme"]));

  await page.locator(".tile").first().tap();
  await expect(page).toHaveURL(/esme\/watch/);
  await tapLater(page.getByRole("link", { name: "Parlour home" }));
  await expect(id("patter")).toHaveText("Think of any card.");
  expect(await cardsIn(id("piles"))).not.toEqual(cards);
});

test("cards are on the table before the wasm has come", async ({ page, site }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await expect(page.locator("#loading .back").first()).toBeInViewport();
});

/** Has each frame's answer to `look` noted, from the start. What it returns gives the different answers. */
async function watchFrames(page, look) {
  await page.addInitScript(`window.seen = new Set(); (function frame() { seen.add((${look})()); requestAnimationFrame(frame); })();`);
  return () => page.evaluate(() => [...window.seen].filter(Boolean));
}

test("cards are laid for the width of their table from the first frame", async ({ page, open }) => {
  const widths = await watchFrames(page, () => document.querySelector(".packet:has(.slot)")?.style.getPropertyValue("--laid-for"));
  for (const route of ["/", "/hummer", "/hummer/baby", "/trick/play", "/trick/write"]) {
    await open(route);
    await page.locator(".slot").first().waitFor();
    await settle(page);
    expect(await widths(), route).toEqual([`${await page.locator(".slots").first().evaluate((table) => table.clientWidth)}px`]);
  }
});

test("on a phone, no control shows where the picture is about to be", async ({ page, open }) => {
  const places = await watchFrames(page, () => {
    const [picture, box] = [document.querySelector(".workbench > *"), document.querySelector(".workbench textarea")];
    return box?.checkVisibility({ opacityProperty: true }) && (picture.offsetHeight > 0 ? "below it" : "in its place");
  });
  for (const route of ["/spot/check", "/key"]) {
    await open(route);
    await settle(page);
    expect(await places(), route).toEqual(["below it"]);
  }
});

for (const lang of ["en", "de", "es", "fr"]) {
  test(`each subject has at most four tabs, apart and on one line at 320 px, in ${lang}`, async ({ page, open, id }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    for (const route of ["/esme", "/hummer", "/trick", "/spot", "/pi"]) {
      await open(`${route}?lang=${lang}`);
      const words = await id("tabs").getByRole("link").evaluateAll((tabs) => tabs.map((tab) => {
        const range = new Range();
        range.selectNodeContents(tab);
        return range.getBoundingClientRect().toJSON();
      }));
      expect(words.length, route).toBeLessThanOrEqual(4);
      for (const [at, word] of words.slice(1).entries()) {
        expect(Math.abs(word.top - words[at].top), route).toBeLessThan(2);
        expect(word.left - words[at].right, route).toBeGreaterThanOrEqual(10);
      }
    }
  });
}

test("the contents list every page, and every page ends with a way on", async ({ page, open }) => {
  await open("/contents");
  expect([...(await pathsOf(page.locator("main a"))), "/contents"].sort()).toEqual(ROUTES.toSorted());
  for (const route of ROUTES.filter((route) => route !== "/lesson")) {
    await open(route);
    const links = page.locator(["/esme", "/esme/mind"].includes(route) ? "[data-part=links] a" : "main > [data-part=links]:last-child a");
    expect((await pathsOf(links)).filter((path) => path !== route), route).not.toEqual([]);
  }
  await open("/hummer?embed=1");
  await expect(page.locator(".way-on")).toHaveCount(0);
});

test("the five-card trick is watched, and the card that is named is the one that was hidden", async ({ page, open, id }) => {
  await open("/esme/watch?seed=1");
  const [drawn, hidden] = [await cardsIn(id("deck")), page.locator("[data-pile=hidden] [data-card]")];
  await tapLater(id("next"));
  await expect(hidden).toHaveAttribute("data-face", "down");
  const [shown, [card]] = [await cardsIn(id("deck")), await cardsIn(page.locator("[data-pile=hidden]"))];
  expect([...shown, card].sort()).toEqual(drawn.toSorted());
  await tapLater(id("next"));
  const named = (await id("patter").textContent()).match(/is the (.*)\./)[1];
  await tapLater(id("next"));
  await page.reload();
  await expect(hidden).toHaveAccessibleName(new RegExp(`${named}, face up`));
  await expect(page.getByRole("link", { name: "Can you work it out?" })).toBeInViewport({ ratio: 1 });
  await open(`/esme/decode?shown=${shown}`);
  await expect(id("hidden")).toHaveAttribute("data-card", card);
});

test("a double tap on Watch goes one beat on", async ({ page, open, id }) => {
  await open("/esme/watch?seed=1");
  await id("next").dblclick();
  await settle(page);
  await expect(id("patter")).not.toContainText("is the");
  await expect(page.locator("[data-pile=hidden] [data-card]")).toHaveAttribute("data-face", "down");
});

test("a page that is no tab marks the tab that it belongs under", async ({ open, id }) => {
  await open("/esme/practice");
  await expect(id("tabs").locator("[aria-current=true]")).toHaveText("Perform");
  await expect(id("tabs").locator("[aria-current=page]")).toHaveCount(0);
});

test("the picker's keys keep a key's shape on an upright tablet", async ({ page, open, id }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  for (const route of ["/esme", "/esme/mind", "/esme?stage=1"]) {
    await open(route);
    const { width, height } = await id("pick-AC").boundingBox();
    expect(height / width, route).toBeLessThan(1.5);
  }
});

test("Perform offers a newcomer practice, until a card is tapped", async ({ page, open, id }) => {
  await open("/esme");
  const practise = page.getByRole("link", { name: "Practise first" });
  expect(await pathsOf(practise)).toEqual(["/esme/practice"]);
  await id("pick-5C").tap();
  await expect(practise).toHaveCount(0);
});

test("when Baby Hummer ends, the way to its secret is in view", async ({ page, open, id }) => {
  await open("/hummer/baby?seed=1");
  await expect(async () => {
    await id("next").tap({ timeout: 1000 });
    await expect(id("outcome")).toHaveAttribute("data-holds", "true", { timeout: 450 });
  }).toPass({ intervals: [0] });
  await settle(page);
  await expect(id("how")).toBeInViewport();
});

test("Mind tells the performer what to do and has an example, but not on stage", async ({ page, open, id }) => {
  await open("/esme/mind");
  await expect(page.locator(".speech")).toContainText("secret order");
  await id("example").tap();
  await expect(page.locator(".speech")).toContainText("you hid the five of clubs");
  await tapLater(id("reveal"));
  await expect(id("hidden")).toHaveAttribute("data-card", "5C");
  for (const setting of ["stage=1", "hide=answers"]) {
    await open(`/esme/mind?${setting}`);
    await expect(page.locator("main")).not.toContainText(/order|example/);
  }
});

test("How and Practise lead to the crib and the stage, and Practise fits a phone", async ({ page, open, id, press }) => {
  for (const route of ["/esme/how", "/esme/practice"]) {
    await open(`${route}?key=1`);
    await press("A crib for your wallet");
    await expect(page.getByRole("dialog")).toContainText("The first card is the key");
    await page.keyboard.press("Escape");
    await tapLater(id("stage"));
    await expect(page).toHaveURL(/#\/esme\?.*key=1.*stage=1/);
  }
  await open("/esme/practice");
  for (const part of [page.getByRole("button", { name: "Assistant" }), id("pick-KS")]) await expect(part).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 320, height: 568 });
  await open("/esme/practice?seed=1&hands=1&role=assistant&answers=TS,TH,TD,TC");
  expect(await page.locator("table").evaluate((table) => table.offsetWidth <= table.parentElement.clientWidth)).toBe(true);
  await open("/esme/decode?shown=9D,AD,2C,TH");
  await shownCards(page).toBe("9D AD 2C TH");
  await expect(page.locator(".orders")).toContainText("small, medium and large");
});

test("the deck opens with its two moves, and the rest comes once one is made", async ({ page, open, id }) => {
  await open("/hummer");
  await expect(page.locator("main").locator("button, select, input, summary")).toHaveCount(5);
  await id("turn").tap();
  await tapLater(page.getByRole("button", { name: "Undo" }));
  await page.reload();
  await expect(page.getByLabel("Show τ")).toBeVisible();
  await page.getByLabel("Cards", { exact: true }).selectOption("6");
  await expect(page).toHaveURL(/n=6/);
  await page.reload();
  await expect(page.getByLabel("Show τ")).toBeVisible();
  await open("/hummer?only=breakers");
  await expect(page.getByRole("button", { name: /Flip position/ })).toBeVisible();
});

test("Why is read a step at a time, unless a link picks its steps", async ({ page, open, press }) => {
  const steps = page.locator(".steps > li:visible");
  await open("/hummer/why");
  await press("Next");
  await expect(steps).toHaveAttribute("data-part", "blocks");
  await expect(steps.getByRole("heading")).toBeInViewport();
  await expect(page).toHaveURL(/slide=2/);
  await open("/hummer/why?only=gap,distance");
  await expect(steps).toHaveCount(2);
});

for (const [route, picture, setting] of [["/pi", "histogram", "number"], ["/spot/make", "gallery", "switches"], ["/spot/check", "verdict", "entry"], ["/key", "chart", "examples"]]) {
  test(`on ${route} the picture comes first, and the exports are folded`, async ({ page, open, id }) => {
    await open(route);
    const part = (name) => page.locator(`[data-part=${name}]`);
    await expect(part(picture)).toBeInViewport();
    await settle(page);
    expect(await topOf(part(picture))).toBeLessThan(await topOf(part(setting)));
    const save = page.getByRole("button", { name: /Save as CSV|Save the counts/ });
    await expect(save).toHaveCount(0);
    await id("exports").tap();
    await expect(save).toBeVisible();
  });
}

test("exports that a link asks for are not folded, and Make shows every card when asked", async ({ page, open, id }) => {
  await open("/pi?only=export");
  await expect(page.getByRole("button", { name: "Save the counts" })).toBeVisible();
  await open("/spot/make");
  await expect(id("made").locator("[data-card]:visible")).toHaveCount(6);
  await id("all-cards").tap();
  await expect(id("made").locator("[data-card]:visible")).toHaveCount(57);
});
