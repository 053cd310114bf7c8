// `hide=` and `only=`, over the table of routes, and the worked examples that links can hold.
import { deckOf, expect, settle, test, unfold } from "../lib/fixtures.js";
import { CRACKING, PARTS, ROUTES } from "../lib/samples.js";
import { gaps } from "../lib/seen.js";

test.use({ viewport: { width: 700, height: 900 }, contextOptions: { reducedMotion: "reduce" } });

/** Between them, a route's states show all of its parts. */
const STATES = {
  "/esme/crack": ["seed=1", `seed=1&plays=${CRACKING}`],
  "/esme/practice": ["seed=1&hands=1&answers=AS"],
  "/hummer": ["tau=1"],
  "/hummer/game": ["target=2d,1d,3u,4u&moves=t2"],
  "/pi": ["", "number=typed&typed=12345"],
  "/spot/check": ["", "cards=a+b+c%0Aa+b+d%0Ae+f+g", "rule=2&labels=0&cards=a+b%0Ab+c%0Aa+c"],
  "/lesson": ["", "step=8"],
  "/spot/make": ["art=words&symbols=3&words=a,b,c,d,e,f,g"],
};
/** These appear only after a tap. A lesson never has tabs or links. */
const LATER = { "/esme/practice": ["key-card", "orders", "clock"], "/hummer/baby": ["moves"], "/hummer/game": ["evidence"], "/lesson": ["tabs", "links"] };

async function partsAt(page, address) {
  await page.evaluate(async (hash) => {
    location.hash = hash;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  }, address);
  await settle(page);
  await settle(page);
  expect(await page.getByTestId("error").allTextContents(), address).toEqual([]);
  expect(await page.evaluate(gaps), address).toEqual([]);
  return page.evaluate(() => [...new Set([...document.querySelectorAll("[data-part]")].map((part) => part.dataset.part))].sort());
}

for (const route of ROUTES) {
  test(`each part of ${route} can be hidden or shown alone, with no error or gap`, async ({ page, open }) => {
    await open(route);
    const seen = new Set(LATER[route]);
    for (const state of STATES[route] ?? [""]) {
      const at = (choice) => partsAt(page, `${route}?${state}&${choice}`);
      const all = await at("");
      for (const part of all.filter((part) => !seen.has(part))) {
        seen.add(part);
        expect(await at(`hide=${part}`)).toEqual(all.filter((other) => other !== part));
        expect(await at(`only=${part}`)).toEqual([part]);
      }
      for (const groups of [["answers"], ["text"], ["settings"], ["answers", "text", "settings"]]) {
        expect(await at(`hide=${groups}`)).toEqual(all.filter((part) => !PARTS[route][part].some((group) => groups.includes(group))));
      }
    }
    expect([...seen].sort()).toEqual(Object.keys(PARTS[route]).sort());
  });
}

test("the check for gaps can fail", async ({ page, open }) => {
  await open("/hummer?moves=t2");
  await page.locator("[data-part=history] .panel").evaluate((panel) => panel.replaceChildren());
  expect(await page.evaluate(gaps)).not.toEqual([]);
});

test("a misspelt part is named, and the answers stay hidden", async ({ page, open, id }) => {
  await open("/hummer?hide=txet,answers");
  await expect(id("error")).toContainText(/“txet”.*deck, moves/);
  await expect(id("gap")).toHaveCount(0);
  await open("/hummer?only=clock");
  await expect(id("error")).toContainText("none of this page’s parts");
  await expect(page.locator("[data-part=deck]")).toBeVisible();
});

for (const route of ["/hummer", "/hummer/game"]) {
  test(`a bare six-card ${route} is a figure of at most 360 px`, async ({ page, open }) => {
    await open(`${route}?n=6&embed=1&hide=answers,text,settings`);
    await settle(page);
    expect((await page.locator("body").boundingBox()).height).toBeLessThanOrEqual(360);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 83, 60)");
  });
}

test("answers stay held back as links are followed, and no link leads to them", async ({ page, open }) => {
  await open("/?hide=answers");
  const [waiting, visited] = [["#/?hide=answers"], new Set()];
  for (const address of waiting) {
    const path = address.slice(1).split("?")[0];
    if (visited.has(path)) continue;
    visited.add(path);
    expect(address).toContain("hide=answers");
    await open(address.slice(1));
    await unfold(page);
    expect(await page.locator("#app").textContent(), address).not.toMatch(/τ|\bgap\b|\bPar\b|Hint|Why it works|missing|key (first|third)|57 cards/);
    waiting.push(...(await page.locator("a[href^='#']").evaluateAll((links) => links.map((link) => link.hash))));
  }
  expect([...visited]).toEqual(expect.arrayContaining(["/hummer/game", "/esme/practice", "/spot/check"]));
  expect([...visited].filter((path) => /how|why|solve|decode|mind|124|plane|teach/.test(path))).toEqual([]);
});

test("with the answers held back, a guess is told only right or wrong", async ({ page, open, id }) => {
  for (const [target, said] of [["2u,1u,3u,4u", "Right"], ["4d,3d,2d,1d", "No, this one"]]) {
    await open(`/hummer/game?target=${target}&hide=answers`);
    await id("impossible").tap();
    await expect(page.locator(".verdict")).toContainText(said);
    expect(await page.locator("body").textContent()).not.toMatch(/τ|\bPar\b/);
  }
  await open("/esme/practice?seed=1&hide=answers");
  await id(`pick-${await id("shown").locator("[data-card]").first().getAttribute("data-card")}`).tap();
  await expect(page.locator(".verdict")).toHaveText("Not this time.");
  await expect(page.locator(".steps")).toHaveCount(0);
});

/** What each activity's answer would put on the page. */
const GIVEAWAYS = {
  pigeonholes: /suit\b.*share|\bkey\b|SML|which card to hide/i,
  cracking: /hint|suit\b.*stand|clock|SML|Steps/i,
  race: /\bkey\b|SML|small|clock/i,
  invariants: /τ|parity|\bodd\b|\bpar\b/i,
  mending: /as many cards face up|However long|can lie like|shortest/,
  geometry: /\b7\b|short of|Order|missing|Fano/,
  randomness: /band|χ²|Settling|narrow/i,
  faking: /catch a fake|would favour|nearly always/,
  groups: /April|\bnone\b/,
};

test("no activity's student link shows its answer, and its explanation does", async ({ page, open }) => {
  await open("/teach");
  await expect(page.locator("details[open]")).toHaveCount(0);
  await unfold(page);
  const activities = await page.locator("li[data-part]").evaluateAll((all) => all.map((each) => [each.dataset.part, [...each.querySelectorAll("a")].map((link) => link.hash.slice(1))]));
  expect(activities.map(([name]) => name)).toEqual(Object.keys(GIVEAWAYS));
  const words = async (address) => {
    await open(address);
    await settle(page);
    await unfold(page);
    await expect(page.getByTestId("error")).toHaveCount(0);
    return page.locator("main").evaluate((main) => `${main.textContent} ${[...main.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel)}`.replace(/(\w)([A-Z])/g, "$1 $2"));
  };
  for (const [name, [students, projector, explanation]] of activities) {
    expect(projector).toBe(`${students}&big=1`);
    expect(await words(students), name).not.toMatch(GIVEAWAYS[name]);
    expect(await words(explanation), name).toMatch(GIVEAWAYS[name]);
  }
  expect(await words(`${Object.fromEntries(activities).faking[0]}&typed=${"1357924680".repeat(10)}`)).not.toMatch(GIVEAWAYS.faking);
});

test("X-ray, Circle and τ travel in the link", async ({ page, open }) => {
  await open("/hummer?n=4&moves=c1");
  for (const label of ["X-ray", "Circle", "Show τ"]) await page.getByLabel(label).check();
  await expect(page).toHaveURL(/xray=1&circle=1&tau=1/);
  await page.reload();
  await expect(page.locator(".xray")).toHaveCount(4);
  await expect(page.locator(".places em")).toHaveCount(4);
  await open("/hummer?n=4&tau=1&hide=answers");
  await expect(page.locator(".places em")).toHaveCount(0);
});

test("a worked example waits to be stepped through, and can be rejoined", async ({ page, open, id, press }) => {
  await open("/hummer?n=4&moves=c1,t2&step=0");
  await deckOf(page).toBe("1d 2d 3d 4d");
  await press("Next: Cut 1");
  await expect(page).toHaveURL(/moves=c1,t2&step=1/);
  await page.reload();
  await deckOf(page).toBe("2d 3d 4d 1d");
  await id("cut").tap();
  await press("Back to the example");
  await page.waitForTimeout(420);
  await press("Next: Turn 2");
  await deckOf(page).toBe("3u 2u 4d 1d");
  await press("Back");
  await deckOf(page).toBe("2d 3d 4d 1d");
  await open("/hummer/ten?moves=t2,e&step=1");
  await press("Next: Flip every second card");
  await expect(page.locator(".verdict")).toContainText("exactly 5");
  await open("/hummer?moves=c1&step=2");
  await expect(id("error")).toContainText("past the last move");
});

test("one button cuts and turns two", async ({ page, open, id }) => {
  await open("/hummer?only=deck,watch");
  await id("cut-and-turn").tap();
  await expect(page).toHaveURL(/moves=c\d,t2$/);
});

test("a link in an embed keeps the demo in view, and leaves a way back to it", async ({ page, host }) => {
  await host(`<div style="height:600px"></div><parlour-demo page="hummer" n="4"></parlour-demo><div style="height:3000px"></div>`);
  const demo = page.frameLocator("iframe");
  await demo.getByTestId("turn").click();
  await demo.getByRole("link", { name: "Why the gap" }).evaluate((link) => link.scrollIntoView());
  await demo.getByRole("link", { name: "Why the gap" }).click();
  await expect(demo.getByRole("heading", { name: "Why it works" })).toBeInViewport();
  await demo.getByRole("link", { name: "Back to" }).click();
  await deckOf(demo).toBe("2u 1u 3d 4d");
  await expect(demo.getByRole("link", { name: "Back to" })).toHaveCount(0);
});
