// A lesson, from the teacher's page through a pupil who gets things wrong to the marker.
import { cardsIn, deckOf, expect, expectData, settle, shared, shareMore, tapLater, test } from "../lib/fixtures.js";
import { fifth } from "../lib/samples.js";

const demo = (page) => page.frameLocator(".lesson-demo iframe");
const inDemo = (page, id) => demo(page).getByTestId(id);
async function choose(page, words) {
  const button = page.getByTestId("check").getByRole("button", { name: words, exact: true });
  // The demo above may still be finding its height, which moves the buttons.
  await expect(async () => {
    await tapLater(button);
    await expect(button).toHaveAttribute("aria-disabled", "true", { timeout: 2000 });
  }).toPass();
}
const done = (page) => expect(page.locator(".response.done")).toBeInViewport();
async function next(page) {
  await done(page);
  await tapLater(page.getByTestId("next"));
  await settle(page);
}
async function answer(page, ...choices) {
  for (const words of choices) {
    await choose(page, words);
    await next(page);
  }
}

test("a pupil follows the five-card trick, slips, reloads, and hands in once", async ({ page, open, id }) => {
  await open("/teach");
  await page.locator("[data-lesson=five-cards]").getByRole("link", { name: "Lesson plan" }).tap();
  await expect(page.locator(".plan")).toContainText("Answer: 7♠.");
  await tapLater(id("student-link"));
  await expect(page.locator("header nav")).toHaveCount(0);
  for (const card of ["3H", "KC", "2S", "7D"]) await inDemo(page, `pick-${card}`).tap();
  await tapLater(inDemo(page, "reveal"));
  await expect(demo(page).locator("[data-card='8H']").first()).toBeVisible();
  await answer(page, "A lucky guess");
  for (const card of ["4S", "9H", "2D", "QC", "7S"]) await inDemo(page, `pick-${card}`).tap();
  await expect(inDemo(page, "tried").locator("tbody tr")).toHaveCount(1);
  expect(await cardsIn(inDemo(page, "shown"))).toEqual(["4S", "9H", "2D", "QC"]);
  await choose(page, "16");
  await expect(id("response")).toContainText("Not that one");
  await expect(page.locator(".hints li")).toHaveCount(1);
  await page.reload();
  await expect(page.locator(".options .wrong")).toHaveText("16");
  await answer(page, "24", "The first", "Never", "6", "7♠");
  for (const hand of [1, 2, 3]) {
    await expect(demo(page).locator("main")).toContainText(`${hand} of 3`);
    await tapLater(inDemo(page, `pick-${fifth(await cardsIn(inDemo(page, "shown")), 0)}`));
    if (hand < 3) await tapLater(demo(page).getByRole("button", { name: "Next hand" }));
  }
  await next(page);
  await expect(id("result")).toHaveText("5 of 6 marks.");
  const link = await id("hand-in").inputValue();
  await open("/teach");
  await id("class-text").fill(`Ann\t${link}\nBo\t${link.replace("seed%253D7", "seed%253D8")}`);
  await expectData(id("marks").locator("[data-name]"), "name", "score").toBe("Ann:5 Bo:4");
});

test("a pupil proves it impossible", async ({ page, open, id }) => {
  await open("/lesson?name=invariants");
  await answer(page, "No, never", "3", "They are equal", "5");
  await inDemo(page, "impossible").tap();
  await expect(page.locator(".response.done")).toHaveCount(0);
  await id("hint").tap();
  await expect(page.locator(".hints")).toHaveText("This one can be done.");
  await tapLater(id("next"));
  await inDemo(page, "impossible").tap();
  await next(page);
  await answer(page, "The number face up stays even, and the target has three");
  await inDemo(page, "impossible").tap();
  await next(page);
  await expect(id("result")).toHaveText("6 of 7 marks. 1 step is not done.");
});

test("a pupil builds a deck to the rule, and finds a lost card", async ({ page, open, id }) => {
  await open("/lesson?name=geometry&step=3");
  await inDemo(page, "deck-text").fill("A B C\nA D E\nA F G\nA H I");
  await expect(inDemo(page, "verdict")).toContainText("“A” is on more than 3 cards");
  await expect.poll(() => page.evaluate(() => JSON.stringify([history.state, { ...sessionStorage }]))).toMatch(/A.{1,9}H.{1,9}I/);
  await page.reload();
  await expect(inDemo(page, "deck-text")).toHaveValue(/A H I/);
  await inDemo(page, "deck-text").fill("A B C\nA D E\nA F G\nB D F\nB E G\nC D G\nC E F");
  await next(page);
  await answer(page, "Exactly one", "13", "57");
  await inDemo(page, "deck-text").fill(`${await inDemo(page, "deck-text").inputValue()}B F G I`);
  await next(page);
  await expect(id("result")).toHaveText("5 of 6 marks. 2 steps are not done.");
});

test("a right call of Impossible is handed in, and a row for another task is flagged", async ({ page, site, open, id, saved }) => {
  await open("/hummer/game?target=1d,2u,3u,4u&lang=en");
  await id("impossible").tap();
  await expect(id("hand-in")).toBeInViewport();
  const link = await id("hand-in").inputValue();
  expect(link).toContain("lang=en");
  await open("/teach");
  await id("class-text").fill(`Ann\t${link}\nBo\t${site.url}#/hummer/game?target=2d,1d,3u,4u&moves=t2\nCy\t${link}`);
  const flagged = expectData(id("marks").locator("[data-differs]"), "name");
  await flagged.toBe("Bo");
  await expect(id("marks")).toContainText("Rightly called impossible");
  expect((await saved("Save as CSV")).match(/Not the task that was set/g)).toHaveLength(1);
  await page.getByLabel("The link that you handed out").fill(`${site.url}#/hummer/game?target=2d,1d,3u,4u`);
  await flagged.toBe("Ann Cy");
});

test("a round of Practise is another task with another key, or another round of a moving one", async ({ site, open, id }) => {
  await open("/teach");
  const row = (name, terms) => `${name}\t${site.url}#/esme/practice?seed=1&hands=1&answers=AS&${terms}`;
  await id("class-text").fill([row("Ann", "key=moving"), row("Bo", "key=moving&round=1"), row("Cy", "key=moving&round=2"), row("Di", "key=2")].join("\n"));
  await expectData(id("marks").locator("[data-differs]"), "name").toBe("Cy Di");
});

test("a question travels from Share as plain text, without the teacher's moves", async ({ page, open, id, press }) => {
  await open("/hummer/game?target=2d,1d,3u,4u&moves=c1");
  await press("Share");
  await shareMore(page);
  await page.getByLabel("A question to show").fill("<b>Can</b> you & your friend?");
  await page.getByLabel("Answers", { exact: true }).uncheck();
  await open((await shared(page, "Link")).split("#")[1]);
  await expect(id("task")).toHaveText("<b>Can</b> you & your friend?");
  await deckOf(page).toBe("1u 2u 3u 4u");
  await deckOf(page, "target").toBe("2d 1d 3u 4u");
});

test("every activity's link has a goal", async ({ open, id }) => {
  await open("/teach");
  for (const link of await id("student-link").evaluateAll((links) => links.map((each) => each.hash))) {
    await open(link.slice(1));
    await expect(id("task")).toBeInViewport();
  }
});

test("typed digits get their verdict beside the box", async ({ open, id }) => {
  await open("/pi?number=typed");
  await id("typed-text").fill("1739502846".repeat(10));
  await expect(id("typed-verdict")).toContainText("about 10 times here, and you did it 0 times");
  await expect(id("typed-verdict")).toBeInViewport();
});

for (const width of [360, 700]) {
  for (const [route, button] of [["/hummer/game?target=2d,1d,3u,4u", "turn"], ["/hummer/game?target=1d,2u,3u,4u", "impossible"], ["/hummer/baby?seed=1", "next"]]) {
    test(`a compact ${route} keeps one height at ${width} px`, async ({ page, open, id }) => {
      await page.setViewportSize({ width, height: 800 });
      await open(`${route}&embed=1&hide=answers,text,settings`);
      const heights = new Set();
      for (let taps = button === "next" ? 30 : 1; ; taps--) {
        await settle(page);
        heights.add(Math.round((await page.locator("body").boundingBox()).height));
        if (!taps || !(await id(button).count())) break;
        await id(button).evaluate((each) => each.click());
      }
      expect([...heights]).toHaveLength(1);
    });
  }
  for (const [route, taps] of [
    ["/esme/crack?seed=1", ["[data-testid=deal]", "[data-suit=S]", "[data-testid=pick-AS]"]],
    ["/esme/practice?seed=1&hands=1", ["[data-testid=pick-AS]", "[data-step=next]"]],
    ["/esme/practice?seed=1&role=assistant", [1, 2, 3, 4].map((place) => `.card-buttons > :nth-child(${place})`)],
  ]) {
    test(`a compact ${route} keeps one height at ${width} px, with its first question whole`, async ({ page, open }) => {
      await page.setViewportSize({ width, height: 800 });
      await open(`${route}&embed=1&hide=answers,text,settings`);
      const height = () => page.locator("body").evaluate((body) => body.scrollHeight);
      const first = await height();
      expect(await page.locator("main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
      for (const tap of taps) {
        await page.locator(tap).first().tap();
        await settle(page);
        expect(await height(), tap).toBe(first);
      }
    });
  }
}

test("on any projector, a lesson's stage shows its whole picker", async ({ page, open }) => {
  await open("/lesson?name=five-cards&big=1");
  for (const [width, height] of [[1280, 720], [1024, 768], [1440, 900], [1920, 1080]]) {
    await page.setViewportSize({ width, height });
    await expect(inDemo(page, "pick-KS"), `${width}`).toBeInViewport({ ratio: 0.99 });
  }
});
