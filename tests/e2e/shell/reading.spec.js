// Files as people have them, and the workers that read them.
import { readFileSync } from "node:fs";
import { expect, expectData, file, test } from "../lib/fixtures.js";
import { upTo } from "../lib/samples.js";

const sample = (name) => file(name, readFileSync(new URL(`../../samples/${name}`, import.meta.url)));
const groups = (page) => expectData(page.locator("[data-key]"), "key", "value");

for (const book of ["book.xlsx", "book.xls", "book.ods"]) {
  test(`${book} opens as a table, a deck or words, by its sheet`, async ({ page, open, id }) => {
    const sheet = page.getByLabel(`Sheet of “${book}”`);
    await open("/key");
    await id("table-file").setInputFiles(sample(book));
    await groups(page).toBe("2024-03-01:1.534 2024-03-02:7");
    await expect(id("notice")).toContainText("1 missing value was left out, at line 6.");

    await open("/spot/check");
    await id("deck-file").setInputFiles(sample(book));
    await sheet.selectOption({ label: "Deck" });
    await expectData(id("verdict"), "state", "cards").toBe("complete:7");

    await open("/spot/make?art=words&symbols=3");
    await id("words-file").setInputFiles(sample(book));
    await sheet.selectOption({ label: "Words" });
    await expect(page.locator(".verdict")).toContainText("It uses all 7 words.");
    await expect(page.getByRole("img", { name: /Canada/ })).toHaveCount(3);
  });
}

test("a damaged workbook is refused, and the text stays", async ({ open, id }) => {
  await open("/key?table=a,1");
  await id("table-file").setInputFiles(file("cut.xlsx", sample("book.xlsx").buffer.subarray(0, 3000)));
  await expect(id("error")).toContainText("“cut.xlsx” could not be read as a spreadsheet");
  await expect(id("table-text")).toHaveValue("a,1");
});

test("one bad byte is pointed out, and spoils nothing else", async ({ page, open, id }) => {
  await open("/key");
  await id("table-file").setInputFiles(file("a.csv", Buffer.concat([Buffer.from("\uFEFFcafé,1\nth"), Buffer.from([0xff]), Buffer.from(",2\ncafé,3")])));
  await groups(page).toBe("café:4 th\uFFFD:2");
  await expect(page.getByText("first at line 2")).toBeVisible();
});

test("a table of words is counted, and lookalike keys are pointed out", async ({ page, open, id }) => {
  await open("/key");
  await id("table-text").fill("room,name\n01,Ann\n1,Bob\n01,Cy");
  await groups(page).toBe("01:2 1:1");
  await expect(id("notice")).toContainText("“01” and “1”");
});

test("text that is no deck gets no verdict until the user insists", async ({ open, id, press }) => {
  await open("/spot/check");
  await id("deck-text").fill(upTo(9).map((card) => `a${card} b${card} c${card}`).join("\n"));
  await expect(id("error")).toContainText("not understood");
  await expect(id("verdict")).toHaveCount(0);
  await press("Check it that way all the same");
  await expectData(id("verdict"), "state", "cards").toBe("faulty:9");
});

test("a faulty deck of seven symbols a card is told that no full one exists", async ({ page, open, id }) => {
  await open("/spot/check");
  await id("deck-text").fill("a b c d e f g\na b h i j k l\na m n o p q r");
  await expectData(id("verdict"), "state").toBe("faulty");
  await expect(page.getByText("No mending will make this a full deck.")).toBeVisible();
});

test("a long phrase is on the card whole", async ({ page, open, id }) => {
  const phrase = "the quick brown fox jumps over the lazy dog and far away";
  await open("/spot/make?art=words&symbols=3");
  await id("words-text").fill([phrase, ..."bcdefg"].join("\n"));
  await expect.poll(async () => (await page.locator(".gallery text").allTextContents()).join("").replaceAll(" ", "")).toContain(phrase.replaceAll(" ", ""));
});

test("long work shows progress, can be cancelled, and can be taken up again", async ({ page, open, id, press }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/reader_bg*", (route) => held.then(() => route.continue()));
  await open("/key?table=a,1%0Aa,2");
  await expect(id("progress")).toBeVisible();
  await id("cancel").tap();
  release();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect(id("groups")).toHaveCount(0);
  await press("Try again");
  await groups(page).toBe("a:3");
});

test("newer text ends the work on a large table", async ({ page, open, id }) => {
  await open("/key");
  await id("table-file").setInputFiles(file("large.csv", "k,1\n".repeat(5e6)));
  await expect(page.getByText("Grouping the rows…")).toBeVisible();
  await expect(id("groups")).toHaveCount(0);
  await id("table-text").fill("b,2");
  await groups(page).toBe("b:2");
  await expect(id("progress")).toHaveCount(0);
});

test("a reader that cannot be fetched says so, and can be tried again", async ({ page, open, id, press, errors }) => {
  await page.route("**/reader*", (route) => route.abort());
  await open("/spot/check");
  await expect(id("error")).toContainText("could not be fetched");
  await page.unrouteAll();
  await press("Try again");
  await expectData(id("verdict"), "cards").toBe("55");
  errors.length = 0;
});
