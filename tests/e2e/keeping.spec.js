// Work outlasts a reload, Back and a visit elsewhere, and whatever replaces it can be undone.
import { deckOf, expect, expectData, file, nextFrame, shownCards, test } from "./lib/fixtures.js";
import { asLines, plane, ROUTES } from "./lib/samples.js";

const LONG_DECK = asLines(plane(13));
const tab = (page, name) => page.getByRole("link", { name, exact: true }).first().click();
const dot = (colour) => file(`${colour}.svg`, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><circle cx="1" r="1" fill="${colour}"/></svg>`, "image/svg+xml");
const isStored = (page, name) =>
  page.evaluate(async (name) => {
    const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).length) return false;
    return Boolean(await settled((await settled(indexedDB.open("parlour"))).transaction("kept").objectStore("kept").count(name)));
  }, name);

/** Expects `holds` after a reload, after Back, and after leaving and returning by the page's own links. */
async function outlasts(page, [away, back], holds) {
  await holds();
  await nextFrame(page);
  await page.reload();
  await holds();
  await tab(page, away);
  await expect(page.getByRole("link", { name: away, exact: true })).toHaveAttribute("aria-current");
  await page.goBack();
  await holds();
  await page.goForward();
  await tab(page, back);
  await holds();
}

test("a long deck and its settings outlast everything, an older link too", async ({ page, open, id }) => {
  await open("/spot/check?cards=a+b%0Aa+c&case=match");
  await tab(page, "Make");
  await tab(page, "Check");
  await id("deck-text").fill(LONG_DECK);
  await expect.poll(() => isStored(page, "cards")).toBe(true);
  await page.evaluate(() => history.go(-2));
  await expectData(id("verdict"), "cards").toBe("2");
  await page.evaluate(() => history.go(2));
  await outlasts(page, ["Make", "Check"], async () => {
    await expectData(id("verdict"), "cards").toBe("183");
    await expect(page.getByText("Letter case matters.")).toBeVisible();
  });
});

test("a link wins over what was kept, and neither it nor an embed changes that", async ({ page, open, id }) => {
  await open("/key");
  await id("table-text").fill("mine,1");
  await open("/key?table=linked,2");
  await expect(id("table-text")).toHaveValue("linked,2");
  await open("/key?embed=1");
  await expect(id("table-text")).toHaveValue(/1001/);
  await id("table-text").fill("embedded,3\n".repeat(1000));
  await open("/key");
  await expect(id("table-text")).toHaveValue("mine,1");
  expect(await isStored(page, "table")).toBe(false);
});

test("images are kept, and a removed one comes back", async ({ page, open, id, press }) => {
  await open("/spot/make?art=images");
  await id("images-file").setInputFiles(["red", "blue"].map(dot));
  await expect.poll(() => isStored(page, "images")).toBe(true);
  await outlasts(page, ["Check", "Make"], () => expect(page.locator(".tiles button")).toHaveCount(2));
  await press("Remove red.svg");
  await press("Undo");
  await expect(page.locator(".tiles button").first()).toHaveAccessibleName("Remove red.svg");
});

for (const [route, name, deck] of [
  ["/hummer?n=4&moves=c1", "Deck", "3u 2u 4d 1d"],
  ["/hummer/game?target=4d,3d,2d,1d&moves=c1", "Game", "3d 2d 4u 1u"],
  ["/hummer/ten?moves=c8", "Ten", "10u 9u 1d 2d 3d 4d 5d 6d 7d 8d"],
]) {
  test(`the moves on ${route} are kept`, async ({ page, open, id }) => {
    await open(route);
    await id("turn").tap();
    await outlasts(page, ["Why", name], () => deckOf(page).toBe(deck));
  });
}

test("a designed trick is kept with its ending", async ({ page, open, press }) => {
  await open("/hummer/ten?chosen=2,3&moves=c3,t2");
  await page.locator(".choices button").nth(8).tap();
  await press("Flip every second card");
  await expect(page).toHaveURL(/chosen=2,3,9/);
  await expect(page).toHaveURL(/moves=e/);
  await outlasts(page, ["Why", "Ten"], () => expect(page.getByRole("button", { name: "Again" })).toBeVisible());
});

for (const [route, cause] of [
  ["/hummer?moves=c1,x", "Move 2, “x”, is not a move"],
  ["/hummer?n=4&moves=c5", "does not fit a deck of 4"],
  ["/hummer/game?moves=t2,f1", "only cuts and turns of two"],
  ["/hummer/ten?chosen=11", "11"],
  ["/key?kept=1", "no longer on this device"],
]) {
  test(`${route} is refused with its cause`, async ({ open, id }) => {
    await open(route);
    await expect(id("error")).toContainText(cause);
  });
}

test("a game of finding the match goes on where it was", async ({ page, open }) => {
  await open("/spot/play?players=2");
  await page.locator(".round-card button").first().tap();
  await expect(page).toHaveURL(/game=/);
  const table = () => page.locator(".seats").ariaSnapshot();
  const before = await table();
  await outlasts(page, ["Make", "Play"], () => expect.poll(table).toBe(before));
  await page.getByRole("button", { name: "New game" }).tap();
  await expect.poll(table).not.toBe(before);
  await page.getByRole("button", { name: "Undo" }).tap();
  await expect.poll(table).toBe(before);
});

test("a new size can be undone, and the same size changes nothing", async ({ page, open, press }) => {
  await open("/hummer?n=4&moves=t2");
  await page.getByLabel("Cards", { exact: true }).selectOption({ label: "4" });
  await deckOf(page).toBe("2u 1u 3d 4d");
  await page.getByLabel("Cards", { exact: true }).selectOption({ label: "2" });
  await deckOf(page).toBe("1d 2d");
  await press("Undo");
  await deckOf(page).toBe("2u 1u 3d 4d");
});

test("New hand can be undone, and Undo after Clear loses no typing", async ({ page, open, id, press }) => {
  await open("/esme?hand=5C,9D,AD,TH,3H&seed=1");
  await press("New hand");
  await press("Undo");
  await expect(id("shown").locator("[data-card]")).toHaveCount(4);
  await open("/spot/check?cards=a+b");
  await press("Clear");
  await id("deck-text").fill("c d");
  await press("Undo");
  await expect(id("deck-text")).toHaveValue("a b");
  await press("Redo");
  await expect(id("deck-text")).toHaveValue("c d");
});

test("storage that is full is owned up to, and the work lasts for the visit", async ({ page, open, id }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open("/spot/check");
  await id("deck-text").fill(LONG_DECK);
  await expect(id("notice")).toContainText("could not be saved");
  await tab(page, "Make");
  await tab(page, "Check");
  await expectData(id("verdict"), "cards").toBe("183");
});

test("no page but the seeded ones writes a seed of its own", async ({ page, open }) => {
  const seeded = [];
  for (const route of ROUTES) {
    await open(route);
    await nextFrame(page);
    if (page.url().includes("seed=")) seeded.push(route);
  }
  expect(seeded.filter((route) => /practice|play/.test(route))).toEqual([]);
  expect(seeded).toContain("/hummer/game");
});

const dealt = (page) => page.getByTestId("shown").locator("[data-card]").evaluateAll((all) => all.map((each) => each.dataset.card).join(" "));

test("a hand is scored once, and a shared link gives the hand on show", async ({ page, open, id, press }) => {
  await open("/esme/practice?seed=7");
  const first = await dealt(page);
  await open(`/esme/decode?shown=${first}`);
  const hidden = await id("hidden").getAttribute("data-card");
  for (let visit = 0; visit < 2; visit++) {
    await open("/esme/practice?seed=7");
    await shownCards(page).toBe(first);
    await id(`pick-${hidden}`).tap();
    await expect(page.locator(".verdict")).toContainText("Right!");
    expect(await page.evaluate(() => new URLSearchParams(localStorage["parlour.esme.magician"]).get("best"))).toBe("1");
  }
  await press("Assistant");
  const hand = () => page.locator(".card-buttons").ariaSnapshot();
  const seen = await hand();
  await press("Share");
  await open((await page.getByLabel("Link", { exact: true }).inputValue()).split("#")[1]);
  expect(await hand()).toBe(seen);
});
