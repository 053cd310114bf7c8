// What earlier releases stored opens whole, and what cannot be read is owned up to and left alone.
import { deckOf, expect, expectData, goTo, tapLater, test, unfold } from "../lib/fixtures.js";
import { FORMAT_ONE, plant, stored } from "../lib/stored.js";

const names = (page) => expect(page.getByTestId("saved").locator("b"));
const tiles = (page) => expect.poll(() => page.locator(".tiles button").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)));

test("format 1 opens whole", async ({ page, site, open, id, press }) => {
  await plant(page, site, FORMAT_ONE);
  await open("/key");
  await expectData(page.locator("[data-key]"), "key", "value").toBe("a:700 b:700 c:700");
  await open("/key?kept=1");
  await expectData(page.locator("[data-key]"), "key", "value").toBe("a:700 b:700 c:700");
  await goTo(page, "/hummer");
  await deckOf(page).toBe("2u 1u 3d 4d");
  await open("/esme");
  await expect(page.locator(".convention")).toContainText(/Custom.*second.*suit.*own table/);

  await open("/trick/write");
  await expect(id("script-text")).toHaveValue("title Unsaved\ncards 6\n");
  await names(page).toHaveText(["Four", "Fünf"]);
  await page.locator("[data-name=Fünf]").getByRole("link", { name: "Edit" }).click();
  await expect(id("script-text")).toHaveValue("title Fünf\ncards 5\nclaim 0 up\n");

  await open("/spot/make?art=images");
  await tiles(page).toEqual(["Remove red.svg", "Remove blue.svg"]);
  await press("Words");
  await expect(id("words-text")).toHaveValue("un, deux, trois, quatre, cinq, six, sept");
  await unfold(page);
  await tapLater(id("saved").getByRole("button", { name: "Open" }));
  await expect(id("words-text")).toHaveValue(/^cat = gato\n[^]*Red = image:red.svg$/);
  await expect(page).toHaveURL(/(?=.*faces=piles)(?=.*shape=square)(?=.*mm=60)(?=.*name=Animals)/);
  await tapLater(page.getByRole("button", { name: "Images", exact: true }));
  await tiles(page).toEqual(["Remove red.svg"]);
  await expect(id("notice")).toHaveCount(0);
});

test("a deck that format 1 dropped from its list is found, and a tab of that release can go on saving", async ({ page, site, open }) => {
  await plant(page, site, { indexedDB: { "deck.Animals": FORMAT_ONE.indexedDB["deck.Animals"] } });
  await open("/spot/make");
  await unfold(page);
  await names(page).toHaveText(["Animals"]);
  await plant(page, site, { indexedDB: { "deck.Animals": FORMAT_ONE.indexedDB["deck.Animals"] } });
  await open("/spot/make");
  await unfold(page);
  await names(page).toHaveText(["Animals", "Animals (2)"]);
});

test("a record with fields that this release does not know opens", async ({ page, site, open, id }) => {
  const entry = { id: 7, name: "Later", digest: "", colour: "red" };
  const thing = { settings: "", text: "cards 9", images: [], sound: [1] };
  await plant(page, site, { indexedDB: { "library.tricks": { format: 2, value: { saved: [entry], removed: [], folders: [] } }, "thing#7": { format: 2, value: thing } } });
  await open("/trick");
  await id("saved").getByRole("link", { name: "Edit" }).click();
  await expect(id("script-text")).toHaveValue("cards 9");
});

for (const [key, value, news] of [
  ["tricks", btoa("\x01\xff\xff"), "Saved “Mine”."],
  ["library.tricks", { format: 3, value: { saved: [], removed: [] } }, "could not be read, so nothing was changed"],
]) {
  test(`an unreadable record of ${key} is kept, and the page says so`, async ({ page, site, open, id, press }) => {
    await plant(page, site, { indexedDB: { [key]: value } });
    await open("/trick/write?script=title+Mine%0Acards+4");
    await expect(id("notice")).toContainText("could not be read");
    await press("Save");
    await expect(page.locator(".library")).toContainText(news);
    expect((await stored(page))[key]).toEqual(value);
  });
}

test("a convention in a later format is kept, and the page says so", async ({ page, site, open, id, press }) => {
  await plant(page, site, { localStorage: { "parlour.esme.convention": "v=2&key=9" } });
  await open("/esme/decode");
  await expect(id("notice")).toContainText("could not be read");
  await page.locator(".convention").tap();
  await tapLater(page.getByRole("button", { name: "Textbook" }));
  await press("Close");
  await expect(page.locator(".convention")).toContainText("Textbook");
  expect(await page.evaluate(() => localStorage["parlour.esme.convention"])).toBe("v=2&key=9");
});

test("a write that does not commit is never called saved", async ({ page, open, id, press }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      if (key.startsWith("library")) request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  });
  await open("/trick/write?script=title+Mine%0Acards+4");
  await press("Save");
  await expect(id("error")).toContainText("nothing was saved");
  await expect(page.locator(".news, [data-testid=saved]")).toHaveCount(0);
  expect(await stored(page)).toEqual({});
});

test("an open page does not block an upgrade of the database", async ({ page, open, press }) => {
  await open("/trick/write?script=title+Mine%0Acards+4");
  await press("Save");
  await expect(page.locator(".news")).toContainText("Saved");
  // A transaction that is under way may hold it up for a moment.
  const upgrade = () => new Promise((resolve) => Object.assign(indexedDB.open("parlour", 2), { onsuccess: () => resolve("done"), onblocked: () => setTimeout(resolve, 10_000, "blocked") }));
  expect(await page.evaluate(upgrade)).toBe("done");
});
