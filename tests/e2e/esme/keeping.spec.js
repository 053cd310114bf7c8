// Rounds, puzzles and conventions outlast a look at something else.
import { centre, expect, goTo, settle, swipe, tapLater, test, unfold } from "../lib/fixtures.js";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const CUSTOM = "key=2&ace=high&code=LMS,SLM,MSL,MLS,LSM,SML";

async function choosePreset(page, name) {
  await tapLater(page.locator(".convention"));
  if (name.startsWith("POJ")) await tapLater(page.getByRole("dialog").getByText("Custom", { exact: true }));
  await tapLater(button(page, name));
  await page.keyboard.press("Escape");
}

test("a class's round outlasts How, another preset there or here, and a new tab", async ({ page, context, site, open, id }) => {
  await open("/esme/practice?seed=7&hands=2");
  await id("pick-AS").tap();
  await goTo(page, "/esme/how");
  await choosePreset(page, "Textbook");
  await goTo(page, "/esme/practice");
  await expect(page).toHaveURL(/(?=.*seed=7)(?=.*answers=AS)(?=.*key=3)/);
  await choosePreset(page, "POJ 2200");
  await expect(page).not.toHaveURL(/answers/);
  await page.reload();
  await choosePreset(page, "Esme");
  await expect(page.locator(".stats")).toContainText("2 of 2");
  await tapLater(id("pick-KS"));
  await expect(id("result")).toHaveAttribute("data-hands", "2");
  const other = await context.newPage();
  await other.goto(`${site.url}#/esme/how`);
  await goTo(other, "/esme/practice");
  await expect(other).toHaveURL(/answers=AS,KS/);
  await tapLater(button(other, "Practise more hands"));
  await expect(other).not.toHaveURL(/seed/);
});

test("Crack's level switch keeps the seed, and each level's plays", async ({ page, open }) => {
  await open("/esme/crack?seed=5&plays=h,d");
  await tapLater(button(page, "Hard"));
  await expect(page).toHaveURL(/seed=5&level=hard$/);
  await page.reload();
  await tapLater(button(page, "Easy"));
  await expect(page).toHaveURL(/(?=.*seed=5)(?=.*plays=h,d)/);
});

test("a swipe over the table scrolls the dialog, and moves no row", async ({ page, open }) => {
  await open("/esme");
  await page.locator(".convention").tap();
  await unfold(page);
  const row = page.locator("[data-order=MLS]");
  await row.scrollIntoViewIfNeeded();
  const from = await centre(row);
  await swipe(page, from, 0, -120);
  await expect.poll(async () => (await centre(row)).y).toBeLessThan(from.y - 50);
  await expect(row).toHaveAccessibleName("MLS means 4");
});

test("a custom convention outlasts a preset, and can be saved by name", async ({ page, open, id }) => {
  await open(`/esme?${CUSTOM}`);
  await page.locator(".convention").tap();
  await tapLater(button(page, "Keep it"));
  await tapLater(button(page, "Textbook"));
  await expect(page.locator(".news")).toContainText("Recently removed");
  await page.reload();
  await page.locator(".convention").tap();
  await unfold(page);
  await tapLater(button(id("removed"), "Bring back"));
  await expect(page.locator(".convention")).toContainText(/second.*own table/);
  await page.getByLabel("Name of this convention").fill("Ours");
  await tapLater(button(page, "Save"));
  await tapLater(button(page, "Textbook"));
  await tapLater(button(id("saved"), "Open"));
  await expect(page.locator(".convention")).toContainText(/second.*own table/);
  await expect(id("removed")).toHaveCount(0);
  await page.reload();
  await page.locator(".convention").tap();
  await unfold(page);
  await expect(page.getByLabel("Name of this convention")).toHaveValue("Ours");
});

test("a moving key keeps its round when the stage is left by Back", async ({ page, open, id }) => {
  await open("/esme?key=moving&round=2");
  await id("stage").tap();
  for (const card of ["5C", "9D", "AD", "TH", "2C"]) await tapLater(id(`pick-${card}`));
  for (let beat = 0; beat < 4; beat++) await tapLater(id("next"));
  await expect(page.locator(".speech")).toContainText("No. 3");
  await page.goBack();
  await settle(page);
  await page.goBack();
  await expect(page.locator(".convention")).toContainText("key third this round");
});

test("a late mend on the stage keeps the same card hidden, or says that it cannot", async ({ page, open, id }) => {
  await open("/esme?stage=1&hand=AC,3C,5C,7C,9H");
  await tapLater(id("next"));
  const hidden = await id("hidden").getAttribute("data-card");
  const mend = async (wrong, right) => {
    await tapLater(button(page, "Back"));
    await tapLater(page.locator(`.checking button:has([data-card="${wrong}"])`));
    await tapLater(id(`pick-${right}`));
    await tapLater(id("next"));
  };
  for (const [wrong, right] of [["9H", "9D"], ["9D", "2S"], ["2S", "KH"]]) {
    await mend(wrong, right);
    await expect(id("hidden")).toHaveAttribute("data-card", hidden);
  }
  await mend(hidden, "4D");
  await expect(page.locator(".speech")).toContainText("hide this one instead");
});
