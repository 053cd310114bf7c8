// Every test gets the release build under a sub-path, and fails on any console error or outside request.
import { test as base, expect } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { drawnCards } from "./seen.js";
import { serve } from "./server.js";

export { expect };

/** Waits until no worker is busy. */
export const idle = (page) => expect(page.locator("[aria-busy=true]")).toHaveCount(0);

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.close();
  },

  /** A test that expects an error takes it out of this list. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1:|localhost:)/.test(request.url()) && errors.push(request.url()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  /** Loads a route afresh. */
  open: ({ page, site }, use) =>
    use(async (route) => {
      if (page.url() !== "about:blank") await page.goto("about:blank");
      await page.goto(`${site.url}index.html#${route}`);
      await page.locator("#app main").waitFor();
    }),

  /** Opens a page with this body at another origin, and gives that origin's server. */
  host: async ({ page, site }, use) => {
    const host = await serve();
    await use(async (body, script = true) => {
      const listener = "<script>heard=[];addEventListener('message',(event)=>heard.push(event.data))</script>";
      host.pages["/notes.html"] = `<!doctype html>${listener}${script ? `<script src="${site.url}embed.js"></script>` : ""}${body}`;
      await page.goto(`${host.origin.replace("127.0.0.1", "localhost")}/notes.html`);
      return host;
    });
    await host.close();
  },

  id: ({ page }, use) => use((id) => page.getByTestId(id)),

  /** Taps a button once no worker is busy, since an answer can move it from under the finger. */
  press: ({ page }, use) =>
    use(async (name) => {
      const button = page.getByRole("button", { name, exact: true }).first();
      await button.waitFor();
      await idle(page);
      await button.tap();
    }),

  /** Presses a button, and gives the text of the file that it saves. */
  saved: ({ page, press }, use) =>
    use(async (name) => {
      await openExports(page, name);
      const [download] = await Promise.all([page.waitForEvent("download"), press(name)]);
      return readFile(await download.path(), "utf8");
    }),
});

/** Expects the elements' data attributes, run together for each element and spaced between them. */
export function expectData(locator, ...names) {
  const read = () => locator.evaluateAll((all, names) => all.map((each) => names.map((name) => each.dataset[name]).join(":")).join(" "), names);
  return expect.poll(read);
}

export const shownCards = (within) => expectData(within.getByTestId("shown").locator("[data-card]"), "card");

/** Expects a packet of numbered cards, as it is drawn, written as `1u 2d …`. */
export const deckOf = (within, id = "deck") => expect.poll(() => within.getByTestId(id).evaluate(drawnCards));

/** Waits until a frame has been drawn, by when any message or task that was already queued has run. */
export const nextFrame = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

export const file = (name, contents, mimeType = "text/plain") => ({ name, mimeType, buffer: Buffer.from(contents) });

/** Where an element is, once it has stopped moving. */
export async function centre(locator) {
  await locator.evaluate((element) => Promise.allSettled(element.getAnimations().map(({ finished }) => finished)));
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A real finger, from `from` by `dx` and `dy`. */
export async function swipe(page, from, dx, dy, end = "touchEnd") {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; step++) {
    const touchPoints = [{ x: from.x + (dx * step) / 8, y: from.y + (dy * step) / 8 }];
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: end, touchPoints: [] });
}

/** Opens the rest of Share, if it is not open, and waits until the preview has been measured. */
export async function shareMore(page) {
  if (!(await page.locator("dialog[open] details[open]").count())) await tapLater(page.getByTestId("share-more"));
  await expect(page.locator("dialog[open] [aria-busy=false]")).toHaveCount(1);
}

/** A field of the open Share dialog. */
export async function shared(page, label) {
  if (label !== "Link") await shareMore(page);
  return page.getByRole("dialog").getByLabel(label, { exact: true }).inputValue();
}

/** Waits until no worker is busy and nothing is moving. */
export async function settle(page) {
  await idle(page);
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  await nextFrame(page);
}

/** Opens the exports, unless the button of this name is already there. */
export async function openExports(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  await button.or(page.getByTestId("exports")).first().waitFor();
  if (!(await button.count())) await tapLater(page.getByTestId("exports"));
}

/** Follows the page's own links to a route, by way of the contents if it has none that leads straight there. */
export async function goTo(page, route) {
  const link = (path) => page.locator(`a:is([href="#${path}"], [href^="#${path}?"]):visible`).first();
  await page.locator("#app main").waitFor();
  for (const path of (await link(route).count()) ? [route] : ["/contents", route]) {
    await tapLater(link(path));
    await page.locator(`.screen[data-page="${path}"]`).waitFor();
  }
}

/** Opens every fold, and so has it built. */
export async function unfold(page) {
  await page.locator("#app main").waitFor();
  await settle(page);
  await page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
  await nextFrame(page);
  await settle(page);
}

export const cardsIn = (locator) => locator.locator("[data-card]").evaluateAll((cards) => cards.map((card) => card.dataset.card));

/** Taps, after long enough that it is not taken for the second of a double tap. */
export async function tapLater(locator) {
  await locator.page().waitForTimeout(420);
  await locator.tap();
}

/** The share of a picture that is not white. */
export const inked = (page, bytes, type) =>
  page.evaluate(async (src) => {
    const [image, pen] = [Object.assign(new Image(), { src }), new OffscreenCanvas(200, 200).getContext("2d")];
    await image.decode();
    pen.drawImage(image, 0, 0, 200, 200);
    return pen.getImageData(0, 0, 200, 200).data.filter((blue, at) => at % 4 === 2 && blue < 200).length / 200 ** 2;
  }, `data:${type};base64,${bytes.toString("base64")}`);
