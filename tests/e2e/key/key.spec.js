import { expect, expectData, file, test } from "../lib/fixtures.js";
import { upTo } from "../lib/samples.js";

const groups = (page) => expectData(page.getByTestId("groups").locator("[data-key]"), "key", "value");

test("the article's three examples come out, moving and as a matrix", async ({ page, open, press }) => {
  await open("/key");
  await groups(page).toBe("1001:170 1003:127 1002:49");
  await page.getByLabel("Order").selectOption("Given keys first");
  await page.getByLabel("Keys, in order").fill("1001 1002 1003 1004");
  await groups(page).toBe("1001:170 1002:49 1003:127 1004:0");
  await press("Letters");
  await groups(page).toBe("1:adg 2:bf 3:ce");
  await expect(page.locator(".chip")).toHaveText([..."adgbfce"]);
  await expect(page.locator(".matrix tr").nth(1)).toHaveText("11··1··1");
  await page.getByLabel("Work out").selectOption("Count");
  await groups(page).toBe("1:3 2:2 3:2");
  await press("Digits of π");
  await groups(page).toBe("0:0 1:2 2:1 3:2 4:1 5:2 6:1 7:0 8:0 9:1");
  await page.getByTestId("table-text").fill("Item,Amount\nfood,10\nfood,5");
  await groups(page).toBe("food:15");
});

test("a spreadsheet's file is read, its columns chosen, and the summary saved", async ({ page, open, id, saved }) => {
  await open("/key");
  const text = "Verkäufe;;\r\n\r\nOrt;Ware;Preis\r\nKöln;=Tee;1.234,50 \x80\r\nBonn;<b>Öl</b>;-0,10 \x80\r\nKöln;=Tee;0,20 \x80\r\n";
  await id("table-file").setInputFiles(file("sales.csv", Buffer.from(text, "latin1")));
  await groups(page).toBe("Köln:1234.7 Bonn:-0.1");
  await expect(page.locator("main")).toContainText(/windows-1252.*decimal comma.*€/s);
  await page.getByLabel("Key", { exact: true }).selectOption("Ware");
  await expect(id("groups")).toContainText("<b>Öl</b>");
  expect(await saved("Save as CSV")).toBe("\ufeffWare,Sum of Preis\n'=Tee,1234.7\n<b>Öl</b>,-0.1\n");
});

test("an ambiguous number is asked about, for each new table", async ({ page, open, id, press }) => {
  await open("/key");
  for (const [key, answer, sum] of [["a", "Thousands: 1234", 1236], ["b", "Decimals: 1.234", 3.234]]) {
    await id("table-text").fill(`${key}\t1,234\n${key}\t2`);
    await expect(id("error")).toContainText("“1,234” is ambiguous");
    await expect(id("groups")).toHaveCount(0);
    await press(answer);
    await groups(page).toBe(`${key}:${sum}`);
  }
});

test("a cell that is not a number is reported, and left out only on request", async ({ page, open, id }) => {
  await open("/key");
  await id("table-text").fill("a,1\na,lots\nb,2");
  await expect(id("error")).toContainText("Row 2: “lots” is not a number.");
  await expect(id("groups")).toHaveCount(0);
  await page.getByLabel("Go on without these rows").check();
  await groups(page).toBe("a:1 b:2");
});

test("100,000 rows are summed, and over 20 MB is refused", async ({ page, open, id, press }) => {
  await open("/key");
  await id("table-file").setInputFiles(file("rows.csv", upTo(100_000).map((row) => `k${row % 2},0.1`).join("\n")));
  await groups(page).toBe("k0:5000 k1:5000");
  await id("table-file").setInputFiles(file("huge.csv", Buffer.alloc(20 * 2 ** 20 + 1, "a")));
  await expect(id("error")).toContainText("20 MB");
  await press("Share");
  await expect(page.getByRole("dialog")).toContainText("too long to travel in a link");
});

test("sorted keys are in the order of a dictionary", async ({ page, open }) => {
  await open("/key?sort=sorted&table=Azul,1%0A10,1%0AØre,1%0AÁlvarez,1%0A9,1%0APaz,1%0Aalto,1");
  await expectData(page.locator("[data-key]"), "key").toBe("9 10 alto Álvarez Azul Øre Paz");
});
