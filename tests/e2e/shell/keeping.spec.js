// Work outlasts a reload, Back and a visit elsewhere, and whatever replaces it can be undone.
import { deckOf, expect, expectData, file, goTo, idle, nextFrame, settle, shownCards, tapLater, test } from "../lib/fixtures.js";
import { asLines, plane, ROUTES } from "../lib/samples.js";
import { isAttached, stored } from "../lib/stored.js";

const LONG_DECK = asLines(plane(13));
const dot = (colour) => file(`${colour}.svg`, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><circle cx="1" r="1" fill="${colour}"/></svg>`, "image/svg+xml");

/** Expects `holds` after a reload, after Back, and after leaving and returning by the page's own links. */
async function outlasts(page, [away, back], holds) {
  await holds();
  await nextFrame(page);
  await page.reload();
  await holds();
  await goTo(page, away);
  await page.goBack();
  await holds();
  await page.goForward();
  await goTo(page, back);
  await holds();
}

test("a long deck and its settings outlast everything, an older link too", async ({ page, open, id }) => {
  await open("/spot/check?cards=a+b%0Aa+c&case=match");
  await goTo(page, "/spot/make");
  await goTo(page, "/spot/check");
  await id("deck-text").fill(LONG_DECK);
  await expect.poll(() => isAttached(page, "kept")).toBe(true);
  await page.evaluate(() => history.go(-2));
  await expectData(id("verdict"), "cards").toBe("2");
  await page.evaluate(() => history.go(2));
  await outlasts(page, ["/spot/make", "/spot/check"], async () => {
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
  expect(Object.keys(await stored(page)).filter((key) => key.startsWith("table#"))).toEqual([]);
});

for (const [route, box, replace] of [
  ["/spot/check", "deck-text", "Clear"],
  ["/key", "table-text", "Letters"],
  ["/trick/write", "script-text", "Clear"],
]) {
  test(`Undo brings back the example on a first visit to ${route}`, async ({ open, id, press }) => {
    await open(route);
    const example = await id(box).inputValue();
    await press(replace);
    await expect(id(box)).not.toHaveValue(example);
    await press("Undo");
    await expect(id(box)).toHaveValue(example);
  });
}

test("a table that an example replaced is listed as removed, and the examples are not", async ({ page, open, id, press }) => {
  await open("/key");
  await id("table-text").fill("mine,1");
  await press("Letters");
  await press("Clear");
  await open("/key?table=linked,2");
  await page.getByText("Recently removed").click();
  await expect(id("removed").locator("b")).toHaveText(["mine,1"]);
  await press("Bring back");
  await expect(id("table-text")).toHaveValue("mine,1");
});

test("Make's Undo outlasts a change of size on Play", async ({ page, open, id, press }) => {
  await open("/spot/make?art=words&words=a,b,c,d,e,f,g,h,i,j,k,l,m");
  await id("words-text").fill("n,o,p,q,r,s,t,u,v,w,x,y,z");
  await press("Shuffle the layout");
  await goTo(page, "/spot/play");
  await page.locator("main select").first().selectOption({ index: 1 });
  await goTo(page, "/spot/make");
  await expect(page.getByRole("button", { name: "Undo" })).toBeEnabled();
});

test("two long texts each keep their own place in the history", async ({ page, open, id }) => {
  await open("/spot/check");
  await id("deck-text").fill(LONG_DECK);
  await goTo(page, "/spot/make");
  await goTo(page, "/spot/check");
  const first = page.url();
  await id("deck-text").fill(asLines(plane(17)));
  await expect(page).not.toHaveURL(first);
  await page.evaluate(() => history.go(-2));
  await expectData(id("verdict"), "cards").toBe("183");
});

test("steady typing outlasts an instant reload", async ({ page, open, id }) => {
  const text = "a b c ".repeat(12);
  await open("/spot/check?cards=");
  await id("deck-text").pressSequentially(text, { delay: 10 });
  await page.reload();
  await expect(id("deck-text")).toHaveValue(text);
});

test("Undo after an example brings back the table's settings too", async ({ page, open, press }) => {
  await open("/key?table=a,x,1%0Ab,x,2&by=2&apply=greatest");
  await press("Letters");
  await press("Undo");
  await expectData(page.locator("[data-key]"), "key", "value").toBe("x:2");
});

test("Undo on stage keeps the same card hidden", async ({ page, open, press }) => {
  await open("/esme?hand=AC,3C,5C,7C,9C");
  const first = await dealt(page);
  for (let turn = 0; turn < 5; turn++) {
    await press("New hand");
    await press("Undo");
    await shownCards(page).toBe(first);
  }
});

test("a shared deck of pictures carries no words", async ({ page, open, press }) => {
  await open("/spot/make?words=Ann,Bob");
  await press("Share");
  await expect(page.getByLabel("Link", { exact: true })).not.toHaveValue(/Ann/);
});

test("images are kept, and a removed one comes back", async ({ page, open, id, press }) => {
  await open("/spot/make?art=images");
  await id("images-file").setInputFiles(["red", "blue"].map(dot));
  await expect(page.locator(".tiles button")).toHaveCount(2);
  await outlasts(page, ["/spot/check", "/spot/make"], () => expect(page.locator(".tiles button")).toHaveCount(2));
  await press("Remove red.svg");
  await press("Undo");
  await expect(page.locator(".tiles button").first()).toHaveAccessibleName("Remove red.svg");
});

for (const [route, deck] of [
  ["/hummer?n=4&moves=c1", "3u 2u 4d 1d"],
  ["/hummer/game?target=4d,3d,2d,1d&moves=c1", "3d 2d 4u 1u"],
  ["/hummer/ten?moves=c8", "10u 9u 1d 2d 3d 4d 5d 6d 7d 8d"],
]) {
  test(`the moves on ${route} are kept`, async ({ page, open, id }) => {
    await open(route);
    await id("turn").tap();
    await outlasts(page, ["/hummer/why", route.split("?")[0]], () => deckOf(page).toBe(deck));
  });
}

test("a designed trick is kept with its ending", async ({ page, open, press }) => {
  await open("/hummer/ten?chosen=2,3&moves=c3,t2");
  await page.locator(".choices button").nth(8).tap();
  await press("Flip every second card");
  await expect(page).toHaveURL(/chosen=2,3,9/);
  await expect(page).toHaveURL(/moves=e/);
  await outlasts(page, ["/hummer/why", "/hummer/ten"], () => expect(page.getByRole("button", { name: "Again" })).toBeVisible());
});

for (const [route, cause] of [
  ["/hummer?moves=c1,x", "Move 2, “x”, is not a move"],
  ["/hummer?n=4&moves=c5", "does not fit a deck of 4"],
  ["/hummer/game?moves=t2,f1", "only cuts and turns of two"],
  ["/hummer/ten?chosen=11", "11"],
  ["/key?kept=1", "not on this device"],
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
  await outlasts(page, ["/spot/make", "/spot/play"], () => expect.poll(table).toBe(before));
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

test("New hand can be undone, and Undo after Clear loses no typing", async ({ open, id, press }) => {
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
  await goTo(page, "/spot/make");
  await goTo(page, "/spot/check");
  await expectData(id("verdict"), "cards").toBe("183");
});

test("Practise and Play leave their own seeds out of the address, and put them in a shared link", async ({ page, open, press }) => {
  for (const route of ["/esme/practice", "/spot/play"]) {
    await open(route);
    await press("Share");
    await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/seed=\d/);
    await expect(page).not.toHaveURL(/seed=/);
  }
});

/** Changes every menu and tick box on show, and presses the first buttons that stay on the page. */
async function meddle(page) {
  await idle(page);
  for (const control of await page.locator("main :is(select, [type=checkbox], [data-testid=turn], .segmented button):visible").elementHandles()) {
    await control.evaluate((each) => {
      if (!(each instanceof HTMLSelectElement)) return each.click();
      each.selectedIndex = 1;
      each.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }
  await nextFrame(page);
}

test("no embed touches what the browser keeps", async ({ page, open }) => {
  for (const route of ROUTES) {
    await open(`${route}?embed=1`);
    await meddle(page);
    expect(await page.evaluate(async () => [localStorage.length, (await indexedDB.databases()).length]), route).toEqual([0, 0]);
  }
});

test("every page with settings is linked to as it was left", async ({ page, open }) => {
  for (const route of ROUTES.filter((route) => !/^\/(esme.*|spot|teach.*|lesson|trick|contents|)$/.test(route))) {
    await open(route);
    await meddle(page);
    await goTo(page, "/contents");
    const [link, left] = [page.locator(`.contents a:is([href="#${route}"], [href^="#${route}?"])`), page.url()];
    const href = await link.getAttribute("href");
    await page.goBack();
    await expect(page).not.toHaveURL(left);
    expect(new URL(page.url()).hash).toBe(href);
  }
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

for (const [route, steps, back] of [
  ["/hummer/baby", ["I will remember it", "Cut 1", "Turn 1", "Turn 2"], "Undo"],
  ["/hummer/royal", ["Keep", "Turn", "Turn"], "Back"],
]) {
  test(`${route} goes on where it was, and Back steps back even from a new deal`, async ({ page, open }) => {
    const press = (name) => tapLater(page.getByRole("button", { name: new RegExp(`^${name}`) }).first());
    const table = () => page.locator(".felt").first().ariaSnapshot().then((lines) => lines.split("\n").sort());
    await open(`${route}?xray=1`);
    for (const step of steps) await press(step);
    await settle(page);
    const before = await table();
    await outlasts(page, ["/hummer/why", route], () => expect.poll(table).toEqual(before));
    await press("Start again");
    await page.reload();
    await press(back);
    await expect.poll(async () => (await table()).filter((line) => !line.includes("Redo"))).toEqual(before);
  });
}

test("Undo and Redo outlast a reload, for moves and for text", async ({ page, open, id, press }) => {
  await open("/hummer?n=4&moves=c1,t2");
  await press("Undo");
  await outlasts(page, ["/hummer/why", "/hummer"], () => expect(page.getByRole("button", { name: "Redo" })).toBeEnabled());
  await press("Redo");
  await deckOf(page).toBe("3u 2u 4d 1d");
  await open("/spot/check");
  await id("deck-text").fill(LONG_DECK);
  await press("Clear");
  await id("deck-text").fill("c d");
  await expect.poll(async () => Object.keys(await stored(page)).filter((key) => key.startsWith("cards#")).length).toBe(1);
  await page.reload();
  await press("Undo");
  await expect(id("deck-text")).toHaveValue(LONG_DECK);
  await page.reload();
  await press("Redo");
  await expect(id("deck-text")).toHaveValue("c d");
});

test("Pairs keeps the checked deck, however long", async ({ page, open, id }) => {
  await open("/spot/check");
  await id("deck-text").fill(LONG_DECK);
  await goTo(page, "/spot");
  await outlasts(page, ["/spot/plane", "/spot"], () => expect(page.locator(".pair [data-symbol]")).toHaveCount(28));
});

test("Practise deals afresh on a reload only until it is touched", async ({ page, open, id }) => {
  await open("/esme/practice");
  const seed = () => page.getByText("This is deal number").textContent();
  const first = await seed();
  await page.reload();
  expect(await seed()).not.toBe(first);
  await id("pick-AS").tap();
  const [hand, verdict] = [await dealt(page), await page.locator(".drill .verdict").textContent()];
  await outlasts(page, ["/esme/how", "/esme/practice"], () => shownCards(page).toBe(hand).then(() => expect(page.locator(".drill .verdict")).toHaveText(verdict)));
});
