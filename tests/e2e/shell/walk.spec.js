import { expect, test } from "../lib/fixtures.js";
import { walk } from "../lib/walk.js";

test("a short random walk ends with no panic and no console error", async ({ page, site }) => {
  test.setTimeout(400_000);
  expect(await walk(page, `${site.url}index.html`, 500, 1)).toEqual({ taken: 500, errors: [] });
});
