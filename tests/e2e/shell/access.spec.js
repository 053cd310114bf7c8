// Every route, for every person.
import AxeBuilder from "@axe-core/playwright";
import { expect, shareMore, test, unfold } from "../lib/fixtures.js";
import { ROUTES, STATES } from "../lib/samples.js";
import { brokenWords, clippedControls } from "../lib/seen.js";

async function violations(page) {
  const results = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).setLegacyMode().analyze();
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`);
}

const overflow = (page) => expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth), { timeout: 5000 });

async function clipsNothing(page) {
  for (const [width, height] of [[320, 568], [390, 844], [560, 900], [700, 640], [700, 900], [768, 1024], [1280, 800]]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(clippedControls), { message: `at ${width}×${height}`, timeout: 3000 }).toEqual([]);
    await expect.poll(() => page.evaluate(brokenWords), { message: `at ${width}×${height}`, timeout: 3000 }).toEqual([]);
  }
}

async function passesAxe(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    expect(await violations(page)).toEqual([]);
  }
}

async function fitsSmallScreens(page) {
  await page.setViewportSize({ width: 320, height: 568 });
  await overflow(page).toBe(0);
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await overflow(page).toBe(0);
}

async function tabReachesAll(page) {
  await page.emulateMedia({ forcedColors: "active" });
  const controls = await page.evaluate(() => {
    const all = [...document.querySelectorAll("a[href], button:enabled, input, select, textarea, summary, [tabindex='0']")];
    // The picker is one stop, with arrow keys inside.
    window.unreached = new Set(all.filter((control) => control.checkVisibility() && !control.matches(".picker [tabindex='-1']")));
    addEventListener("keyup", () => {
      const held = document.activeElement;
      if (getComputedStyle(held.closest(".file-button") ?? held).outlineStyle !== "none") window.unreached.delete(held);
    });
    return window.unreached.size;
  });
  expect(controls).toBeGreaterThan(8);
  for (let presses = 0; presses < controls + 5; presses++) await page.keyboard.press("Tab");
  expect(await page.evaluate(() => [...window.unreached].map((control) => control.outerHTML.slice(0, 120)))).toEqual([]);
  await page.emulateMedia({ forcedColors: "none" });
}

for (const route of [...ROUTES, ...STATES, "/esme?embed=1", "/esme/124?numbers=0,1,2,3,123", "/pi?digits=100000"]) {
  test(`${route} is for every person, at every width`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(route);
    await unfold(page);
    expect(await page.evaluate(() => document.getAnimations().length), "it holds still when asked").toBe(0);
    await test.step("it passes axe in both themes", () => passesAxe(page));
    if (ROUTES.includes(route)) await test.step("Tab reaches every control, with the focus visible", () => tabReachesAll(page));
    await test.step("no control clips its content, and no word is broken", () => clipsNothing(page));
    await test.step("it fits 320 px and 200% text", () => fitsSmallScreens(page));
  });
}

test("the checks for clipping and broken words can fail", async ({ page, open }) => {
  await open("/esme/decode");
  await page.addStyleTag({ content: ".picker button > span { font-size: 60px !important } h1 { width: 1em; overflow-wrap: anywhere }" });
  expect(await page.evaluate(clippedControls)).toHaveLength(52);
  expect(await page.evaluate(brokenWords)).toContain("fifth");
});

test("the dialogs and the example notes pass axe", async ({ page, site, open }) => {
  for (const opener of [".share", ".convention"]) {
    await open("/esme");
    await page.locator(opener).press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await violations(page)).toEqual([]);
  }
  await open("/hummer");
  await page.locator(".share").press("Enter");
  await shareMore(page);
  expect(await violations(page)).toEqual([]);
  await page.goto(`${site.url}notes/`);
  expect(await violations(page)).toEqual([]);
});

test("the picker works by arrow keys, and the result is announced", async ({ page, open, id }) => {
  await open("/esme");
  await id("pick-AC").focus();
  for (let card = 0; card < 5; card++) for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#announcer")).toHaveText(/^(\w+ of \w+(, )?){4}$/);
  await expect(page.locator(".stage :focus")).toHaveCount(1);
});

for (const opener of [".share", ".convention"]) {
  test(`the ${opener} dialog holds the keyboard, covers the page, and gives the focus back`, async ({ page, open }) => {
    await open("/esme/decode");
    const dialog = page.getByRole("dialog");
    const closings = [() => page.keyboard.press("Escape"), () => dialog.getByRole("button", { name: "Close" }).press("Enter"), () => page.touchscreen.tap(3, 400)];
    for (const close of closings) {
      await page.locator(opener).press("Enter");
      await expect(dialog.locator(".crib, textarea").first()).toBeVisible();
      for (const key of ["Tab", "Shift+Tab"]) {
        for (let presses = 0; presses < 12; presses++) {
          await page.keyboard.press(key);
          // Past its last control, a modal dialog lets the focus go to the browser's own.
          expect(await page.evaluate(() => document.activeElement.matches("body, dialog, dialog *"))).toBe(true);
        }
      }
      await dialog.getByRole("button", { name: "Close" }).focus();
      await page.locator("footer a").first().focus();
      await expect(dialog.locator(":focus")).toHaveCount(1);
      const uncovered = () => [...Array(40).keys()].filter((row) => !document.elementFromPoint(innerWidth / 2, (row * innerHeight) / 40).closest("dialog"));
      expect(await page.evaluate(uncovered)).toEqual([]);
      await close();
      await expect(dialog).toHaveCount(0);
      await expect(page.locator(opener)).toBeFocused();
    }
  });
}

test("the focus stays in the page when a button's region is rebuilt after it", async ({ page, open, id }) => {
  await open("/spot/check");
  await page.getByRole("button", { name: "With a typo" }).press("Enter");
  await id("repair").press("Enter");
  await expect(id("verdict")).toHaveAttribute("data-state", "incomplete");
  await expect(page.getByRole("button", { name: "Add them to the deck" })).toBeFocused();
  await open("/key?table=a%091%0Ab%09x%0Ac%091");
  const goOn = page.getByLabel("Go on without these rows");
  await goOn.press("Space");
  await expect(id("groups")).toBeVisible();
  await expect(goOn).toBeFocused();
});

test("a key held past the reveal leaves the card on show", async ({ page, open }) => {
  for (const key of ["Enter", "Space"]) {
    await open("/esme?hand=5C,9D,AD,TH,2C");
    await page.getByRole("button", { name: "Hold to reveal" }).focus();
    await page.keyboard.down(key);
    await page.locator("dialog [data-card]").waitFor();
    await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expect(page.getByRole("dialog")).toBeVisible();
  }
});
