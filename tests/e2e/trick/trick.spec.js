// The trick workshop.
import { ENDLESS } from "../lib/samples.js";
import { cardsIn, centre, deckOf, expect, expectData, swipe, tapLater, test } from "../lib/fixtures.js";

const MIX = "repeat any\ncut any\nturn 2\nend";
const at = (page, script) => `/trick/${page}?script=${encodeURIComponent(script)}`;
const verdict = (id) => expectData(id("proof"), "state");

test("the spectator cuts by dragging and points by tapping, and a reload and Undo keep their place", async ({ page, open, id, press }) => {
  await open(at("play", "cards 5\nsay Cut <b>it</b>.\ncut 2..3\nturn any even\nclaim 4 up"));
  await expect(id("patter")).toHaveText("Cut <b>it</b>.");
  const card = (index) => id("deck").locator("[data-card]").nth(index);
  await swipe(page, await centre(card(0)), 120, 0);
  await deckOf(page).toBe("1d 2d 3d 4d 5d");
  await swipe(page, await centre(card(2)), 120, 0);
  await deckOf(page).toBe("4d 5d 1d 2d 3d");
  await card(3).tap();
  const before = page.url();
  await press("Turn 4");
  await deckOf(page).toBe("2u 1u 5u 4u 3d");
  await expect(page).not.toHaveURL(before);
  await page.reload();
  await deckOf(page).toBe("2u 1u 5u 4u 3d");
  await press("Undo");
  await id("deck").press("ArrowLeft");
  await id("deck").press("ArrowLeft");
  await tapLater(page.getByRole("button", { name: "Turn 2" }));
  await tapLater(id("reveal"));
  await expect(id("outcome")).toHaveText(/went wrong.*exactly 4 cards/);
  await tapLater(page.getByRole("button", { name: "Start again" }));
  await deckOf(page).toBe("1d 2d 3d 4d 5d");
  await tapLater(page.getByRole("button", { name: "Undo" }));
  await expectData(id("outcome"), "holds").toBe("false");
});

test("a riffle is made card by card from two piles, and a deal is seen as piles", async ({ page, open, id }) => {
  const piles = () => expect.poll(() => page.locator(".patch").count(), { intervals: [50] });
  await open(at("play", "cards AS 2S 3H 4H\nriffle 2\npiles 3"));
  await tapLater(id("next"));
  await piles().toBe(2);
  for (const half of ["second", "first", "second"]) await tapLater(id(`drop-${half}`));
  await piles().toBe(0);
  expect(await cardsIn(id("deck"))).toEqual(["3H", "AS", "4H", "2S"]);
  await tapLater(id("next"));
  await piles().toBe(3);
  await piles().toBe(0);
  expect(await cardsIn(id("deck"))).toEqual(["2S", "3H", "AS", "4H"]);
});

test("a script is proved as it is typed, and a failure can be watched", async ({ page, open, id }) => {
  await open("/trick/write");
  await id("script-text").fill(`cards 52\n${MIX}\nflip evens\nclaim 26 up`);
  await expect(id("proof")).toContainText("as many cards face up at odd positions as at even");
  await id("script-text").pressSequentially("p");
  expect(await id("proof").count()).toBe(0);
  await expect(id("error")).toHaveText("Line 7: “upp” is not known here. Did you mean “up”?");
  await id("script-text").fill("cards AS 2H 3C 4D\ncut any\nriffle any\nclaim each 2 colours");
  await verdict(id).toBe("fails");
  const broken = await cardsIn(id("counterexample"));
  expect(broken.toSorted()).toEqual(["2H", "3C", "4D", "AS"]);
  await page.getByRole("link", { name: "Watch it go wrong" }).tap();
  await expectData(id("outcome"), "holds").toBe("false");
  expect(await cardsIn(id("deck"))).toEqual(broken);
  await page.goBack();
  await expect(id("script-text")).toHaveValue(/riffle any/);
});

test("a search that is too large can be cancelled, and else says undecided", async ({ open, id, press }) => {
  await open(at("write", ENDLESS));
  await id("cancel").tap();
  await expect(id("proof")).toHaveCount(0);
  await press("Try again");
  await verdict(id).toBe("undecided");
});

test("find lists the shortest endings, and a tap puts one in the script", async ({ open, id }) => {
  await open(at("write", `cards 4\nnote bottom\ncut 1\nturn 1\n${MIX}\nfind 3 # the ending\nclaim noted alone`));
  await expect(id("inventions").locator("[data-moves]")).toHaveCount(6);
  await id("inventions").locator("[data-moves='turn 3; cut 2; turn 3']").tap();
  await expect(id("script-text")).toHaveValue(/end\nturn 3; cut 2; turn 3 # the ending\nclaim/);
  await expect(id("proof")).toContainText("48 outcomes");
});

test("the packet follows the cursor, and buttons alone write a trick", async ({ page, open, id, press }) => {
  await open(at("write", "cards 4\ncut 1\nturn 2"));
  await deckOf(page).toBe("3u 2u 4d 1d");
  await id("script-text").press("Control+Home");
  await deckOf(page).toBe("1d 2d 3d 4d");
  await id("script-text").press("ArrowDown");
  await deckOf(page).toBe("2d 3d 4d 1d");
  await press("Clear");
  await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  for (const name of ["Free mixing", "Flip every second card", "exactly 3 cards are face up"]) await tapLater(page.getByRole("button", { name }));
  await expect(id("script-text")).toHaveValue("cards 6\nrepeat any\n  cut any\n  turn 2\nend\nflip evens\nclaim 3 up\n");
  await expect(id("proof")).toContainText("1,440 outcomes");
});

test("a trick is saved by name, and neither saving over it nor deleting it is final", async ({ page, open, id, press }) => {
  await open(at("write", "title <Mine>\ncards 4"));
  await press("Save");
  await expect(id("saved")).toContainText("<Mine>");
  await id("script-text").fill("title <Mine>\ncards 5");
  await press("Save");
  await tapLater(page.locator("[data-part=saving]").getByRole("button", { name: "Undo" }));
  await expect(id("saved").getByRole("link", { name: "Edit" })).toHaveAttribute("href", /cards\+4/);
  await page.getByRole("link", { name: "Choose", exact: true }).tap();
  await tapLater(id("saved").getByRole("button", { name: "Delete" }));
  await expect(id("saved")).toHaveCount(0);
  await tapLater(page.getByRole("button", { name: "Undo" }));
  await id("saved").getByRole("link", { name: "Play" }).tap();
  await deckOf(page).toBe("1d 2d 3d 4d");
});

test("the element takes a script as its text, and keeps it when an attribute changes", async ({ page, host }) => {
  await host(`<parlour-demo page="trick/play" only="deck,moves">\n  cards 3\n  say 1 &lt; 2\n  turn 2\n</parlour-demo>`);
  await page.frameLocator("iframe").getByTestId("next").click();
  await deckOf(page.frameLocator("iframe")).toBe("2u 1u 3d");
  await page.locator("parlour-demo").evaluate((demo) => demo.setAttribute("only", "patter"));
  await expect(page.frameLocator("iframe").getByTestId("patter")).toHaveText("1 < 2");
});

test("the Play tab performs the script that is being written", async ({ page, open, id }) => {
  await open("/trick/write");
  await id("script-text").fill("cards 5");
  await page.getByLabel("Cards", { exact: true }).selectOption("3");
  await page.getByTestId("tabs").getByRole("link", { name: "Play" }).tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Play a trick");
  await deckOf(page).toBe("1d 2d 3d");
});
