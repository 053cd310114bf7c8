import { expect, test } from "../lib/fixtures.js";
import { ROUTES } from "../lib/samples.js";
import { journeys, walk } from "../lib/walk.js";

test("a short random walk ends with no panic and no console error", async ({ page, site }) => {
  test.setTimeout(400_000);
  expect(await walk(page, `${site.url}index.html`, 500, 1)).toEqual({ taken: 500, errors: [] });
});

const SEED = Number(process.env.PARLOUR_SEED ?? 1);

for (const [index, route] of ROUTES.entries()) {
  test(`random work on ${route} outlasts a reload, Back and our links`, async ({ page, site }) => {
    for await (const { way, before, after } of journeys(page, `${site.url}index.html`, route, 8, 100 * SEED + index)) {
      expect(after, `after ${way}`).toEqual(before);
    }
  });
}
