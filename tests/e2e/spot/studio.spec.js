// Decks of a teacher's own: pairs, keeping them, printing them and playing them.
import { readFile } from "node:fs/promises";
import { centre, expect, file, inked, openExports, settle, shared, tapLater, test } from "../lib/fixtures.js";
import { readPdf } from "../lib/pdf.js";
import { upTo } from "../lib/samples.js";

const PAIRS = "cat=gato,dog=perro,bird=pájaro,fish=pez,hen=gallina,cow=vaca,pig=cerdo,fox=zorro,owl=búho,bee=abeja,ant=hormiga,bear=oso,wolf=lobo";
const DECK = `art=words&faces=piles&seed=1&words=${encodeURIComponent(PAIRS)}`;
const square = (name, colour) => file(name, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="${colour}" d="M0 0h9v9H0z"/></svg>`, "image/svg+xml");
const summary = (page) => page.locator(".felt [role=status]").first();
const unfold = (page, title) => page.locator("summary", { hasText: title }).tap();
const downloaded = async (page, press) => (await Promise.all([page.waitForEvent("download"), press()]))[0].path();

async function madeCards(page) {
  await page.getByTestId("made").waitFor();
  await settle(page);
  const read = (card) => ({ pile: card.dataset.pile, symbols: [...card.querySelectorAll("[data-symbol]")].map(({ dataset }) => [dataset.symbol, dataset.shown]) });
  return page.evaluate(`[...document.querySelectorAll("[data-testid=made] [data-card]")].map(${read})`);
}

test("two pasted columns are offered as pairs, and make two piles that match once across their faces", async ({ page, open, id, press }) => {
  await open("/spot/make?art=words");
  await id("words-text").fill(`English\tSpanish\n${PAIRS.replaceAll("=", "\t").replaceAll(",", "\n")}`);
  await press("Use them as pairs");
  await expect(summary(page)).toContainText("It uses all 13 pairs.");
  const cards = await madeCards(page);
  const [first, second] = ["1", "2"].map((pile) => cards.filter((card) => card.pile === pile));
  expect([first.length, second.length]).toEqual([7, 6]);
  for (const one of first) {
    for (const other of second) {
      const matches = one.symbols.flatMap(([name, left]) => other.symbols.filter(([same]) => same === name).map(([, right]) => [name, `${left}=${right}`]));
      expect(matches.map(([name, across]) => name === across)).toEqual([true]);
    }
  }
});

test("colour says nothing unless it is asked to, and then both faces share one", async ({ page, open, id }) => {
  const inks = () => id("made").locator("[data-symbol]").evaluateAll((all) => all.map((each) => [each.dataset.symbol, getComputedStyle(each.querySelector("text")).fill]));
  await open(`/spot/make?${DECK}`);
  await madeCards(page);
  expect(new Set((await inks()).map(([, ink]) => ink)).size).toBe(1);
  await page.getByLabel("Give each match a colour").tap();
  await expect.poll(async () => new Set((await inks()).map(([, ink]) => ink)).size).toBe(8);
  expect(new Set((await inks()).map(String)).size).toBe(13);
});

test("facts that would look the same are pointed out, and without faces a fact is one word", async ({ page, open }) => {
  const facts = encodeURIComponent("7×8=56,8×7=56,2×2=4,2×3=6,2×4=8,2×5=10,2×6=12");
  await open(`/spot/make?art=words&faces=mixed&words=${facts}`);
  await expect(page.locator(".caution")).toContainText("“7×8 = 56” and “8×7 = 56” would look like a match");
  await open(`/spot/make?art=words&words=${facts}`);
  expect((await madeCards(page)).flatMap(({ symbols }) => symbols)).toContainEqual(["7×8=56", "7×8=56"]);
});

test("words in any script stay whole, inside their places, and run their own way", async ({ page, open, id }) => {
  const words = ["Donaudampfschifffahrt", "مستشفى", "שלום!", "図書館", "पुस्तकालय", "WWWWW", "illicit"];
  await open(`/spot/make?art=words&words=${encodeURIComponent(words.join("\n"))}`);
  await madeCards(page);
  await id("all-cards").tap();
  const drawn = await id("made").locator("text").evaluateAll((all) => all.map((text) => [text.textContent, text.getBBox().width, getComputedStyle(text).direction]));
  expect(new Set(drawn.map(([text]) => text))).toEqual(new Set(words));
  for (const [text, width, direction] of drawn) expect([text, width > 300 && width < 410, direction]).toEqual([text, true, words.slice(1, 3).includes(text) ? "rtl" : "ltr"]);
});

test("rows take words, pictures found by name and images, and the text follows", async ({ page, open, id, press }) => {
  await open("/spot/make?art=words&faces=piles&words=cat,dog,red");
  await unfold(page, "Edit as rows");
  await press("Pair 2 words with their pictures");
  await page.getByLabel("Pair 4, side 1", { exact: true }).fill("luna");
  await tapLater(page.getByLabel("Choose a picture for pair 4, side 2"));
  await page.getByLabel("Find by name").fill("moo");
  await tapLater(page.getByRole("button", { name: "moon" }));
  await tapLater(page.getByLabel("Choose a picture for pair 3, side 2"));
  await id("images-file").setInputFiles(square("red.svg", "red"));
  await tapLater(page.getByRole("button", { name: "red.svg" }));
  await tapLater(page.getByLabel("Remove pair 1"));
  await expect(id("words-text")).toHaveValue("dog = picture:dog\nred = image:red.svg\nluna = picture:moon\n");
});

test("a list of any length says what it leaves out and what would fill the next size", async ({ page, open, id }) => {
  await open("/spot/make?art=words");
  for (const [count, said] of [
    [9, /^7 cards.*leaves out “w7” and “w8”\.With 4 more on your list.*deck of 13 cards/],
    [30, /^25 cards.*all 30 words\.With 1 more on your list.*deck of 31 cards/],
    [91, /^91 cards/],
  ]) {
    await id("words-text").fill(upTo(count).map((index) => `w${index}`).join("\n"));
    await expect(summary(page)).toContainText(said);
  }
  await id("words-text").fill("a\nb\nc\nd\ne\nf");
  await expect(id("error")).toContainText("add 1 more");
});

test("mixing is suggested where it would bring a pair into play", async ({ page, open, press }) => {
  await open(`/spot/make?art=words&faces=piles&words=${upTo(7).map((pair) => `w${pair}=p${pair}`)}`);
  await expect(summary(page)).toContainText(/never the match.*Choose “A pair, mixed”/);
  await press("A pair, mixed");
  await expect(summary(page)).not.toContainText("never the match");
});

test.describe("keeping", () => {
  const act = (page, name, action) => tapLater(page.locator(`[data-name="${name}"]`).getByRole("button", { name: action }));
  const savedNames = (page) => expect(page.getByTestId("saved").locator("b"));
  const COLOURS = ["red", "green", "blue", "gold", "pink", "teal", "navy"];

  async function saveImageDeck({ page, open, id, press }) {
    await open("/spot/make?art=images&shape=square");
    await id("images-file").setInputFiles(COLOURS.map((colour) => square("IMG.svg", colour)));
    await expect(summary(page)).toContainText("It uses all 7 images.");
    await unfold(page, "Save and open");
    await page.getByLabel("Name of this deck").fill("Colours");
    await press("Save");
    await savedNames(page).toHaveText(["Colours"]);
  }

  test("images of one name are different symbols, and their deck passes the checker", async ({ page, open, id, press, saved }) => {
    await saveImageDeck({ page, open, id, press });
    await open(`/spot/check?cards=${encodeURIComponent(await saved("Save as CSV"))}`);
    await expect(page.locator("[data-state]")).toHaveAttribute("data-state", "complete");
  });

  test("a saved deck opens with its images, and is copied, renamed and deleted with undo", async ({ page, open, id, press }) => {
    await saveImageDeck({ page, open, id, press });
    const cards = await madeCards(page);
    await tapLater(page.getByLabel("Remove IMG.svg", { exact: true }));
    await open(`/spot/make?${DECK}`);
    await unfold(page, "Save and open");
    await act(page, "Colours", "Copy");
    await act(page, "Colours (2)", "Rename");
    await page.getByLabel("New name").fill("Art");
    await page.keyboard.press("Enter");
    await act(page, "Colours", "Delete");
    await savedNames(page).toHaveText(["Art"]);
    const undo = page.locator("details").getByRole("button", { name: "Undo" });
    await tapLater(undo);
    await savedNames(page).toHaveText(["Art", "Colours"]);
    await act(page, "Art", "Open");
    await expect.poll(() => madeCards(page)).toEqual(cards);
    await expect(page).toHaveURL(/shape=square/);
    await tapLater(page.locator("[data-part=entry]").getByRole("button", { name: "Undo" }));
    await expect(id("words-text")).toHaveValue(PAIRS);
    await expect(summary(page)).toContainText("It uses all 13 pairs.");
  });

  test("a deck file opens on another device, and a damaged one changes nothing", async ({ page, open, id, press, saved, browser, site }) => {
    await saveImageDeck({ page, open, id, press });
    const [cards, text] = [await madeCards(page), await saved("Save a deck file")];
    const other = await browser.newPage({ hasTouch: true });
    await other.goto(`${site.url}#/spot/make?${DECK}`);
    await unfold(other, "Save and open");
    for (const damaged of [text.slice(0, -99), text.replace("shape=square", "shape=round")]) {
      await other.getByTestId("saved-deck-file").setInputFiles(file(`${damaged.length}.json`, damaged));
      await expect(other.getByRole("alert")).toContainText(`“${damaged.length}.json” is damaged`);
    }
    await expect(other.getByTestId("words-text")).toHaveValue(PAIRS);
    await other.getByTestId("saved-deck-file").setInputFiles(file("Colours.parlour.json", text));
    await savedNames(other).toHaveText(["Colours"]);
    await expect.poll(() => madeCards(other)).toEqual(cards);
    await other.reload();
    expect(await madeCards(other)).toEqual(cards);
  });
});

test("the PDF, read back, has every card at its width, a true ruler, and each back behind its card", async ({ page, open, id }) => {
  await open(`/spot/make?${DECK}&mm=60&paper=letter`);
  const pages = readPdf(await downloaded(page, () => id("save-pdf").tap()));
  expect(pages.map(({ size }) => size)).toEqual(upTo(5).map(() => [216, 279]));
  expect(pages.map(({ cards }) => cards.length)).toEqual([12, 12, 2, 2, 0]);
  for (const [front, back] of [pages.slice(0, 2), pages.slice(2, 4)]) {
    expect(Math.abs(front.ruler - 50)).toBeLessThan(0.5);
    for (const { x, y, width } of front.cards) {
      expect(Math.abs(width - 60)).toBeLessThan(0.5);
      expect(back.cards.filter((behind) => Math.hypot(215.9 - behind.x - x, behind.y - y) < 0.5)).toHaveLength(1);
    }
  }
});

test("a PDF of 57 pictures has 57 cards, and no rule card if none is wanted", async ({ page, open, id }) => {
  await open("/spot/make?rules=0");
  const pages = readPdf(await downloaded(page, () => id("save-pdf").tap()));
  expect([pages[0].size, pages.flatMap(({ cards }) => cards.map(({ width }) => Math.round(width)))]).toEqual([[210, 297], upTo(57).map(() => 75)]);
});

test("added images are to be seen, on the page and in the PDF", async ({ page, open, id }) => {
  await open("/spot/make?art=images&rules=0&mm=60");
  await id("images-file").setInputFiles(upTo(7).map((shade) => square(`${shade}.svg`, `rgb(${5 * shade} 0 0)`)));
  await madeCards(page);
  // A square in the circle that just holds it covers half of its tile.
  expect(await inked(page, await page.locator(".tiles svg").first().screenshot(), "image/png")).toBeCloseTo(0.5, 1);
  const [{ black }] = readPdf(await downloaded(page, () => id("save-pdf").tap()));
  expect(black / 21).toBeGreaterThan(100);
});

test("each card is saved as an image at 300 dots an inch, with its bleed", async ({ page, open, press }) => {
  await open(`/spot/make?${DECK}&mm=50&bleed=1`);
  await openExports(page, "Save each card as an image");
  const zip = await readFile(await downloaded(page, () => press("Save each card as an image")));
  const images = [...zip.toString("latin1").matchAll(/([\w-]+)\.png.PNG/g)].map(({ 0: match, 1: name, index }) => [name.replace(/-\d{3}/, ""), zip.readUInt32BE(index + match.length + 12)]);
  const names = [...Array(7).fill("pile-1-card"), ...Array(6).fill("pile-2-card"), "rules", "pile-1-back", "pile-2-back", "back"];
  expect(images).toEqual(names.map((name) => [name, Math.round((56 * 300) / 25.4)]));
});

/** The two faces of the pair that is on the table, and a face that is no part of it. */
async function onTheTable(page) {
  const [left, right] = await Promise.all([0, 1].map((side) => page.locator(".round-card").nth(side).locator("svg").evaluateAll((all) => all.map((each) => each.ariaLabel))));
  const pair = PAIRS.split(",").map((pair) => pair.split("=")).find(([one, other]) => left.includes(one) && right.includes(other));
  return [...pair, left.find((face) => face !== pair[0])];
}
const face = (page, name) => page.locator(".round-card").getByRole("button", { name, exact: true });

test("a class plays this week's pairs from a link, and is told which to go over", async ({ page, open, id }) => {
  await open(`/spot/make?${DECK}&name=Animals`);
  await page.getByRole("link", { name: "Play this deck" }).tap();
  await page.locator(".round-card").first().waitFor();
  await tapLater(id("share"));
  await open((await shared(page, "Link")).split("#")[1]);
  await expect(page.locator(".deck-name")).toHaveText("Animals");
  await page.locator(".round-card").first().waitFor();
  const asked = [];
  for (const round of upTo(10)) {
    const [one, other, wrong] = await onTheTable(page);
    asked.push(`${one} = ${other}`);
    if (round === 3) await tapLater(face(page, wrong));
    if (round === 5) await page.reload();
    await tapLater(face(page, other));
  }
  expect(new Set(asked).size).toBe(10);
  await expect(id("review").locator("li").first()).toHaveText(`${asked[3]}Missed`);
});

test("two players who touch the match at the same moment both score", async ({ page, open }) => {
  await open(`/spot/play?${DECK}&players=2`);
  await page.locator(".round-card").first().waitFor();
  const [one, other] = await onTheTable(page);
  const touchPoints = [{ id: 1, ...(await centre(face(page, one))) }, { id: 2, ...(await centre(face(page, other))) }];
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page.locator(".seat b")).toHaveText(["1", "1"]);
  await expect(summary(page)).toHaveText(`You both found ${one} = ${other}: a point each.`);
});

test("a sound deck goes from the checker to Make and to Play, and a faulty one does not", async ({ page, open }) => {
  await open(`/spot/check?cards=${encodeURIComponent("a;b;c, d\na;D;e\nb;D;f")}`);
  await page.getByRole("link", { name: "Print this deck" }).tap();
  expect((await madeCards(page)).map(({ symbols }) => symbols.map(([name]) => name).join("|"))).toEqual(["a|b|c, d", "a|D|e", "b|D|f"]);
  await page.goBack();
  await tapLater(page.getByRole("link", { name: "Play this deck" }));
  await expect(page.locator(".round-card button")).toHaveCount(6);
  await open("/spot/play?art=checked&cards=a b c%0Aa b d");
  await expect(page.getByRole("alert")).toContainText("Only a deck with no faults");
});

test("at the largest size two numbered cards are a row and a column that cross once", async ({ page, open }) => {
  await open("/spot/plane?symbols=12");
  for (const card of ["17", "40"]) await tapLater(page.locator(".gallery button").filter({ has: page.getByText(card, { exact: true }) }));
  await expect(page.locator(".script[role=status]")).toContainText("Cards 17 and 40 cross at one point only");
  await settle(page);
  const places = await page.locator(".plane button:not(.aside)").evaluateAll((all) => all.map(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]));
  const mostInLine = (axis) => Math.max(...places.map((place) => places.filter((other) => other[axis] === place[axis]).length));
  expect([places.length, mostInLine(0), mostInLine(1)]).toEqual([23, 12, 12]);
});

test("cards that are far down the page have their true size before they are laid out", async ({ page, open, id }) => {
  await open("/spot/make?symbols=12&shape=hexagon");
  const cards = id("made").locator("[data-figure]");
  await expect(cards).toHaveCount(133);
  await id("all-cards").tap();
  const heights = () => cards.evaluateAll((all) => all.map((card) => Math.round(card.getBoundingClientRect().height)));
  await page.setViewportSize({ width: 320, height: 568 });
  const before = await heights();
  await page.addStyleTag({ content: "* { content-visibility: visible !important }" });
  expect(await heights()).toEqual(before);
  const { width, height } = await cards.last().boundingBox();
  expect(height / width).toBeCloseTo(2 / Math.sqrt(3), 1);
});
