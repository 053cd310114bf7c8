// From a student's last move to the teacher's table.
import { cardsIn, deckOf, expect, expectData, tapLater, test } from "../lib/fixtures.js";
import { fifth } from "../lib/samples.js";

const GAME = "/hummer/game?target=2d,1d,3u,4u";
const fragment = async (id) => (await id("hand-in").inputValue()).split("#")[1];

test("a won game gives a link that replays it, and an edited one does not win", async ({ page, open, id }) => {
  await open(`${GAME}&hide=answers`);
  await expect(id("result")).toHaveCount(0);
  await id("turn").tap();
  await expect(id("result")).toHaveText("Reached in 1 move.");
  await expect(page.locator("[data-part=hand-in]")).toContainText("does not stop cheating");
  const link = await fragment(id);
  await open(link);
  await deckOf(page).toBe("2d 1d 3u 4u");
  await expectData(id("result"), "moves").toBe("1");
  for (const moves of ["c1", "f1,f2"]) {
    await open(link.replace("t2", moves));
    await expect(id("result")).toHaveCount(0);
  }
});

test("a seeded round outlasts a reload, and its link is marked afresh", async ({ page, open, id, press }) => {
  await open("/esme/practice?seed=4&hands=3");
  for (const hand of [1, 2, 3]) {
    await expect(page.locator(".stats")).toContainText(`${hand} of 3`);
    const shown = await cardsIn(id("shown"));
    await id(`pick-${hand === 2 ? shown[0] : fifth(shown)}`).tap();
    if (hand === 1) await page.reload();
    if (hand === 2) await page.getByRole("button", { name: "Next hand" }).press("Space");
  }
  await expectData(id("result"), "right", "hands").toBe("2:3");
  const link = await fragment(id);
  await open(link);
  await expect(id("result")).toHaveText("2 of 3 right.");
  await press("Practise more hands");
  await expect(id("pick-AS")).toBeVisible();
  await open(link.replace("seed=4", "seed=5"));
  await expect(id("result")).toHaveText("0 of 3 right.");
});

test("an embed posts the result, and the element raises it, but not for a finished link", async ({ page, host }) => {
  await host(`<script>raised=[];addEventListener("parlour.result",(event)=>raised.push([event.target.id,event.detail]))</script>
    <parlour-demo id="done" page="hummer/game" target="2d,1d,3u,4u" moves="t2" only="verdict"></parlour-demo>
    <parlour-demo id="set" page="hummer/game" target="2d,1d,3u,4u"></parlour-demo>`);
  await expect(page.frameLocator("#done iframe").getByTestId("result")).toBeVisible();
  await page.frameLocator("#set iframe").getByTestId("turn").click();
  const result = { subject: "parlour.result", page: "hummer/game", score: 1, link: expect.stringMatching(/#\/hummer\/game\?target=2d,1d,3u,4u&moves=t2$/) };
  await expect.poll(() => page.evaluate(() => window.raised)).toEqual([["set", result]]);
});

test("a class's links become a table and a CSV, and stay out of a shared link", async ({ page, site, open, id, saved }) => {
  const game = `${site.url}#${GAME}`;
  await open("/teach");
  await id("class-text").fill(
    [`Ann\t${game}&moves=t2&score=0`, `=Bo <i>, ${game}&moves=c4,t2,t2,t2`, `Cy: ${game}&moves=c1`, `Di ${game}&moves=f1`, "Ed", `Flo ${site.url}#/esme/practice?seed=5&hands=1&answers=AS`].join("\n"),
  );
  await expectData(id("marks").locator("tbody tr"), "name", "score").toBe("Ann:1 =Bo i:3 Cy: Di: Ed: Flo:0");
  await expect(id("error")).toHaveText([/Line 4: Move 1 .* not allowed/, /Line 5: There is no link/]);
  await expect(page.getByText("1 row is for another task")).toBeVisible();
  const rows = (await saved("Save as CSV")).split("\n");
  expect(rows[0]).toBe("name,page,task,result,score,out_of,link,warning");
  expect(rows[2]).toMatch(/^'=Bo i,\/hummer\/game,Reach 2d 1d 3u 4u,Reached in 3 moves.,3,,"http/);
  await page.reload();
  await expect(id("marks").locator("tbody tr")).toHaveCount(6);
  await id("share").tap();
  await expect(page.getByRole("dialog").getByTestId("share-link")).toHaveValue(/#\/teach$/);
});

test("keeping a convention leaves the round alone, and a change of role can be undone", async ({ page, open, id, press }) => {
  await open("/esme/practice?seed=1&hands=1&key=1");
  await page.locator(".convention").tap();
  await press("Keep it");
  await page.keyboard.press("Escape");
  await tapLater(id(`pick-${fifth(await cardsIn(id("shown")), 0)}`));
  await expect(id("result")).toHaveText("1 of 1 right.");
  await page.reload();
  await press("Assistant");
  await expect(page).not.toHaveURL(/answers/);
  await press("Undo");
  await expect(id("result")).toHaveText("1 of 1 right.");
});
