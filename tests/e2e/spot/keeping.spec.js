// A deck owns its list, its settings and its images, on Make and on Play, in the library and in a file.
import { writeFile } from "node:fs/promises";
import { crc32, deflateSync } from "node:zlib";
import { expect, file, goTo, settle, shared, tapLater, test, unfold } from "../lib/fixtures.js";
import { upTo } from "../lib/samples.js";

const PAIRS = "cat=gato\ndog=perro\nhen=gallina\ncow=vaca\npig=cerdo\nfox=zorro\nbee=abeja";
const dot = (colour) => file(`${colour}.svg`, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><circle cx="1" r="1" fill="${colour}"/></svg>`, "image/svg+xml");
const tiles = (page) => expect.poll(() => page.locator(".tiles button").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.replace("Remove ", "")).join()));
const button = (within, name) => within.getByRole("button", { name, exact: true });

async function addImages(page, ...colours) {
  await page.getByTestId("images-file").setInputFiles(colours.map(dot));
  await tiles(page).toContain(`${colours.at(-1)}.svg`);
}

async function saveAs(page, name) {
  await unfold(page);
  await page.getByLabel("Name of this deck").fill(name);
  await tapLater(button(page, "Save"));
  await expect(page.locator(".news")).toContainText(`“${name}”`);
}

async function openSaved(page, name) {
  await unfold(page);
  await tapLater(button(page.locator(`[data-name="${name}"]`), "Open"));
  await expect(page).toHaveURL(new RegExp(`name=${name}`));
}

/** A black PNG of one bit a pixel. */
function png(side) {
  const number = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const chunk = (kind, data) => [number(data.length), Buffer.from(kind), data, number(crc32(data, crc32(kind)))];
  const header = Buffer.concat([number(side), number(side), Buffer.of(1, 0, 0, 0, 0)]);
  const pixels = deflateSync(Buffer.alloc(side * (1 + Math.ceil(side / 8))));
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...chunk("IHDR", header), ...chunk("IDAT", pixels), ...chunk("IEND", Buffer.of())]);
}

function deckFile(pngs) {
  const deck = { name: "Sent", settings: "art=images", list: "", images: pngs.map((bytes) => ({ name: "IMG.png", url: `data:image/png;base64,${bytes.toString("base64")}` })) };
  const texts = [deck.name, deck.settings, deck.list, ...deck.images.flatMap(Object.values)];
  return file("sent.json", JSON.stringify({ kind: "parlour-deck", format: 1, crc32: texts.reduce((sum, text) => crc32(`${text}\0`, sum), 0), deck }));
}

test("a deck keeps its photos when another is opened, by its address or its shared link", async ({ page, open, id }) => {
  await open("/spot/make?art=words&words=a,b,c,d,e,f,g");
  await saveAs(page, "Letters");
  await open("/spot/make?art=images");
  await addImages(page, "red", "blue");
  await saveAs(page, "Photos");
  const address = page.url();
  await tapLater(id("share"));
  const link = await shared(page, "Link");
  expect(link).not.toContain("images=");
  await page.keyboard.press("Escape");
  for (const back of [address, link]) {
    await openSaved(page, "Letters");
    await tapLater(button(page, "Images"));
    await addImages(page, "green");
    await tiles(page).toBe("green.svg");
    await open(back.split("#")[1]);
    await tiles(page).toBe("red.svg,blue.svg");
    await saveAs(page, "Photos");
  }
  await openSaved(page, "Letters");
  await openSaved(page, "Photos");
  await tiles(page).toBe("red.svg,blue.svg");
});

test("images that were never saved come back after a deck of words is opened, and a reload", async ({ page, open, id }) => {
  await open("/spot/make?art=words&words=a,b,c,d,e,f,g");
  await saveAs(page, "Letters");
  await open("/spot/make?art=images");
  await addImages(page, "red", "blue");
  await openSaved(page, "Letters");
  await page.getByText("Recently removed (1)").waitFor();
  await open("/spot/make?art=words&words=x");
  await unfold(page);
  await unfold(page);
  await tapLater(button(id("removed"), "Bring back"));
  await tiles(page).toBe("red.svg,blue.svg");
});

test("two tabs keep their own images, and both their saves", async ({ page, context, open }) => {
  await open("/spot/make?art=images");
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByTestId("images-file").waitFor({ state: "attached" });
  await addImages(page, "red");
  await addImages(other, "blue");
  for (const [tab, name] of [[page, "One"], [other, "Two"]]) await unfold(tab).then(() => tab.getByLabel("Name of this deck").fill(name));
  await Promise.all([page, other].map((tab) => button(tab, "Save").dispatchEvent("click")));
  for (const tab of [page, other]) await expect(tab.locator(".news")).toContainText("Saved");
  for (const [tab, images] of [[page, "red.svg"], [other, "blue.svg"]]) {
    await goTo(tab, "/spot/plane");
    await goTo(tab, "/spot/make");
    await tab.reload();
    await tiles(tab).toBe(images);
    await unfold(tab);
    await expect(tab.getByTestId("saved").locator("b")).toHaveText(["One", "Two"]);
  }
});

test("images that are still being added when the page is left are there on return", async ({ page, open, id }) => {
  await open("/spot/make?art=images");
  await id("images-file").setInputFiles(upTo(40).map((shade) => dot(`rgb(${6 * shade} 0 0)`)));
  await page.getByRole("link", { name: "Why", exact: true }).dispatchEvent("click");
  await goTo(page, "/spot/make");
  await expect(page.locator(".tiles button")).toHaveCount(40);
});

test("Make and Play show one deck, and Make keeps its print settings and its pairs", async ({ page, open, id }) => {
  await open(`/spot/make?art=words&faces=piles&mm=50&words=${encodeURIComponent(PAIRS)}`);
  await tapLater(page.getByRole("link", { name: "Play this deck" }));
  await goTo(page, "/spot/make");
  await id("words-text").fill(PAIRS.replaceAll("=", "=el "));
  await goTo(page, "/spot/plane");
  await goTo(page, "/spot/play");
  await expect(page.locator(".round-card").getByRole("button", { name: /^el / })).toHaveCount(3);
  await tapLater(page.getByRole("link", { name: "Edit or print this deck" }));
  await expect(id("words-text")).toHaveValue(/cat=el gato/);
  await expect(page).toHaveURL(/mm=50/);
  await open("/spot/make?art=words");
  await expect(button(page, "A pair, in two piles")).toHaveAttribute("aria-pressed", "true");
});

test("text in a row is kept from its first letter, and a double tap removes one row", async ({ page, open, id }) => {
  await open(`/spot/make?art=words&faces=piles&words=${encodeURIComponent(PAIRS)}`);
  await unfold(page);
  await page.getByLabel("Pair 8, side 1", { exact: true }).pressSequentially("polar bear", { delay: 140 });
  await page.reload();
  await expect(id("words-text")).toHaveValue(/bee = abeja\npolar bear =\n$/);
  await unfold(page);
  await page.getByLabel("Remove pair 1").dblclick({ delay: 60 });
  await expect(id("words-text")).toHaveValue(/^dog/);
});

test("a deck file's images of one name are different symbols", async ({ page, open, id }) => {
  await open("/spot/make");
  await unfold(page);
  await id("saved-deck-file").setInputFiles(deckFile(upTo(7).map((more) => png(8 + more))));
  await expect(page.locator(".felt [role=status]")).toContainText("It uses all 7 images.");
});

test("a deck file just under the limit opens, and one over it is refused", async ({ page, open, id }, info) => {
  const padded = (bytes) => deckFile(upTo(250).map((more) => Buffer.concat([png(8 + more), Buffer.alloc(bytes)]))).buffer;
  const choose = (name, bytes) => writeFile(info.outputPath(name), padded(bytes)).then(() => id("saved-deck-file").setInputFiles(info.outputPath(name)));
  await open("/spot/make");
  await unfold(page);
  await choose("over.json", 202_000);
  await expect(id("error")).toContainText("over the limit of 64 MB");
  await choose("under.json", 200_000);
  await expect(page.locator(".tiles button")).toHaveCount(250, { timeout: 90_000 });
  await settle(page);
  await expect(id("saved")).toContainText("Sent");
});

test("an image of too many pixels is refused, alone or in a deck file", async ({ page, open, id }) => {
  await open("/spot/make?art=images");
  await id("images-file").setInputFiles(file("huge.png", png(16_000), "image/png"));
  await expect(id("error")).toContainText("“huge.png” (over 64 million pixels)");
  await unfold(page);
  await id("saved-deck-file").setInputFiles(deckFile([png(16_000)]));
  await expect(id("error").last()).toContainText("“sent.json” come to over 128 million pixels");
  await id("saved-deck-file").setInputFiles(deckFile([Buffer.from("no image")]));
  await expect(id("error").last()).toContainText("damaged");
});
