// What other programs export, and what they must be able to open.
import { readFileSync } from "node:fs";
import { expect, expectData, file, openExports, test } from "../lib/fixtures.js";
import { upTo } from "../lib/samples.js";

const sample = (name) => file(name, readFileSync(new URL(`../../samples/exports/${name}`, import.meta.url)));
const groups = (page) => expectData(page.locator("[data-key]"), "key", "value");
const choose = (page, label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option });
const PAIRS = "/spot/make?art=words&faces=piles";
const SEVEN = "a=1,b=2,c=3,d=4,e=5,f=6";

test("the marker reads forms, courses, mail and chats", async ({ page, open, id }) => {
  for (const [name, rows] of [
    ["google-forms.csv", "Ada Quill:1 Bo Reed:1"],
    ["safelinks.txt", "Ada Quill:1 Bo Reed:1 Cy Lane:1"],
    ["unquoted-cell-after.csv", "Ada Quill:1"],
    ["whatsapp.txt", "Ada Quill:1 Bo Reed:1 Cy Lane:1"],
    ["moodle.csv", "Ada Quill:1 Bo Reed:1 Cy Lane:"],
  ]) {
    await open("/teach");
    await id("class-file").setInputFiles(sample(`class-${name}`));
    await expectData(id("marks").locator("[data-name]"), "name", "score").toBe(rows);
  }
  await choose(page, "The names are in", "Email address");
  await expect(id("marks")).toContainText("aq1@example.edu");
});

test("a list's columns and heading can be chosen, and a link keeps the choice", async ({ page, open, id }) => {
  await open(PAIRS);
  await id("words-file").setInputFiles(sample("words-csv-header.csv"));
  await expect(id("made")).toContainText("water");
  await choose(page, "The other side", "2 · reading");
  await expect(id("made")).toContainText("みず");
  await expect(id("made")).not.toContainText("reading");
  await page.getByLabel("The first row is a header").uncheck();
  await expect(page).toHaveURL(/header=0/);
  await page.reload();
  await expect(id("made")).toContainText("reading");
});

test("a deck file opens as a deck where a list was expected", async ({ page, open, id, saved }) => {
  await open(`${PAIRS}&words=${encodeURIComponent(`${SEVEN},seven=7`)}`);
  await page.getByText("Save and open decks").first().tap();
  const deck = await saved("Save a deck file");
  await open("/spot/make?art=words&words=x");
  await id("words-file").setInputFiles(file("deck (1).txt", deck));
  await expect(id("made")).toContainText("seven");
  await expect(page).toHaveURL(/faces=piles/);
});

test("pictures are named in the reader's language and read in any, and Share warns of photos", async ({ page, open, id, press }) => {
  await open(`${PAIRS}&lang=fr&words=${encodeURIComponent(`${SEVEN},chat=picture:cat`)}`);
  await page.locator("summary", { hasText: /ligne par ligne/i }).first().tap();
  await expect(page.locator(".pair-rows input").nth(13)).toHaveValue("dessin:chat");
  await open(`${PAIRS}&lang=en&words=${encodeURIComponent(`${SEVEN},g=dessin:chat,h=Foto:IMG_0042.jpg`)}`);
  await expect(id("made").locator("use[href^='#picture']").first()).toBeAttached();
  await press("Share");
  await expect(page.getByRole("dialog")).toContainText("do not travel in a link");
});

for (const locale of ["pl-PL", "en-US"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("a Polish file reads at once, or by one choice", async ({ page, open, id }) => {
      await open("/spot/make?art=words");
      await id("words-file").setInputFiles(sample("words-polish-1250.csv"));
      if (locale === "en-US") await choose(page, "Encoding", "windows-1250: Polish, Czech, Hungarian");
      await expect(id("words-text")).toHaveValue(/^żółw\nkoń\n/);
    });
  });
}

test("a gradebook's full marks are named, and one tap counts them", async ({ page, open, id }) => {
  await open("/key?by=5&of=6");
  await id("table-file").setInputFiles(sample("table-canvas.csv"));
  await choose(page, "Key", "Section");
  await choose(page, "Of", "Quiz 1 (501)");
  await groups(page).toBe("A:14 B:9");
  await expect(id("notice").first()).toContainText("“Points Possible” (line 2)");
  await page.getByLabel("Leave out notes and totals").tap();
  await groups(page).toBe(":10 A:14 B:9");
});

test("dates are asked about, and a class of 30 fits the chart", async ({ page, open, id, press }) => {
  await open("/key?sort=sorted&table=1/2/26,1%0A2/1/26,2");
  await press("Day, then month");
  await groups(page).toBe("2/1/26:2 1/2/26:1");
  await id("table-text").fill(upTo(30).map((pupil) => `Pupil ${10 + pupil},${pupil}%`).join("\n"));
  await expect(id("chart").locator("b")).toHaveText(upTo(30).map((mark) => `${mark}%`));
});

test("a sheet says what it hides or lacks", async ({ page, open, id }) => {
  await open("/key");
  await id("table-file").setInputFiles(sample("table-merged.xlsx"));
  await groups(page).toBe("Red:6 Blue:30");
  await id("table-file").setInputFiles(sample("table-filtered.xlsx"));
  await expect(id("notice")).toContainText("1 hidden row was left out");
  await id("table-file").setInputFiles(sample("table-uncalculated.xlsx"));
  await expect(id("notice").first()).toContainText("2 formulas have no saved results");
});

test("a CSV file is for a spreadsheet in the page's language", async ({ page, open, id, saved }) => {
  await open("/key?lang=fr&table=article,prix%0Athé,1.5");
  await id("exports").tap();
  const csv = await saved(await page.getByRole("button", { name: /CSV/ }).innerText());
  expect(csv).toBe("\ufeffarticle;Somme (prix)\nthé;1,5\n");
});

test("a control character spoils no file, and card images carry their resolution", async ({ page, open, id, press }) => {
  await open("/spot/make?art=words&words=a%0Bnt%1B,bee,cow,dog,eel,fox,gnu");
  const bytes = async (save) => readFileSync(await (await Promise.all([page.waitForEvent("download"), save()]))[0].path(), "latin1");
  expect(await bytes(() => id("save-pdf").tap())).toMatch(/^%PDF/);
  await openExports(page, "Save each card as an image");
  const images = await bytes(() => press("Save each card as an image"));
  expect(images.split("pHYs\0\0\x2e\x23\0\0\x2e\x23\x01").length).toBe(images.split("\x89PNG").length);
  expect(images).toContain("card-007.png");
});
