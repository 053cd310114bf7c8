// Saved tricks, and scripts that were never saved.
import { expect, tapLater, test, unfold } from "../lib/fixtures.js";

const row = (page, name) => page.locator(`[data-name="${name}"]`);
const names = (page) => expect(page.getByTestId("saved").locator("b"));

async function save(page, script, name) {
  await page.getByTestId("script-text").fill(script);
  if (name) await page.getByLabel("Keep it on this device as").fill(name);
  await tapLater(page.getByRole("button", { name: "Save", exact: true }));
  await expect(page.locator(".news")).toContainText("Saved");
}

test("a trick is saved under the name that it was opened by, whatever its title", async ({ page, open, id }) => {
  await open("/trick/write");
  await save(page, "title Aces\ncards 4", "Aces");
  await save(page, "title Aces\ncards 5", "Other");
  await open("/trick");
  await row(page, "Other").getByRole("link", { name: "Play" }).click();
  await page.getByRole("link", { name: "Change it" }).click();
  await save(page, "title Aces\ncards 6");
  await expect(row(page, "Other").getByRole("link", { name: "Edit" })).toHaveAttribute("href", /cards\+6/);
  await expect(row(page, "Aces").getByRole("link", { name: "Edit" })).toHaveAttribute("href", /cards\+4/);
  await open("/trick/write?script=title+Aces%0Acards+7");
  await expect(page.getByLabel("Keep it on this device as")).toHaveValue("Aces (2)");
  await unfold(page);
  await tapLater(id("removed").getByRole("button", { name: "Bring back" }));
  await names(page).toHaveText(["Aces", "Other", "Other (2)"]);
});

test("a double tap on Delete removes one, which comes back after a reload", async ({ page, open, id }) => {
  await open("/trick/write");
  for (const name of "ABC") await save(page, `cards 4\nsay ${name}`, name);
  await open("/trick");
  await row(page, "B").getByRole("link", { name: "Edit" }).waitFor();
  const { x, y } = await row(page, "A").getByRole("button", { name: "Delete" }).boundingBox();
  await page.touchscreen.tap(x + 9, y + 9);
  await row(page, "A").waitFor({ state: "detached" });
  await page.touchscreen.tap(x + 9, y + 9);
  await page.reload();
  await names(page).toHaveText(["B", "C"]);
  await unfold(page);
  await id("removed").getByRole("button", { name: "Bring back" }).tap();
  await names(page).toHaveText(["A", "B", "C"]);
});

test("an unsaved script outlasts Change it, an edit of the other, and a reload", async ({ page, open, id }) => {
  await open("/trick/write");
  await id("script-text").fill("title Mine\ncards 4");
  await page.getByRole("link", { name: "Choose", exact: true }).click();
  await page.getByRole("link", { name: "Change it" }).nth(1).click();
  await id("script-text").fill("cards 2");
  await page.getByText("Recently removed (1)").waitFor();
  await page.reload();
  await unfold(page);
  await expect(id("removed")).toContainText("Mine, cards 4");
  await id("removed").getByRole("button", { name: "Bring back" }).tap();
  await expect(id("script-text")).toHaveValue("title Mine\ncards 4");
});
