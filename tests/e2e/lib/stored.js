// What the browser keeps, as a test sees it from outside the app.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** Records that the release 14ba6c6 wrote. Those of IndexedDB are in base64. */
export const FORMAT_ONE = JSON.parse(readFileSync(join(ROOT, "tests/samples/stored-format-1.json"), "utf8"));

/** Runs in the page. Writes any `records`, and gives all that there are, with bytes in base64. */
async function exchange(records) {
  const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = Object.assign(indexedDB.open("parlour", 1), { onupgradeneeded: () => opening.result.createObjectStore("kept") });
  const database = await settled(opening);
  const store = database.transaction("kept", "readwrite").objectStore("kept");
  database.close();
  for (const [key, value] of Object.entries(records)) store.put(typeof value === "string" ? Uint8Array.from(atob(value), (byte) => byte.charCodeAt(0)) : value, key);
  const [keys, values] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]);
  return Object.fromEntries(keys.map((key, at) => [key, values[at] instanceof Uint8Array ? btoa(String.fromCharCode(...values[at])) : values[at]]));
}

export const stored = (page) => page.evaluate(exchange, {});

/** Puts records in place before the app has run. */
export async function plant(page, site, { localStorage: small = {}, indexedDB: large = {} }) {
  await page.goto(`${site.url}routes.json`);
  await page.evaluate((records) => Object.assign(localStorage, records), small);
  await page.evaluate(exchange, large);
}

/** Whether the attachment that the address names by `parameter` is on the device. */
export async function isAttached(page, parameter) {
  const number = new URLSearchParams(page.url().split("?")[1]).get(parameter);
  return Object.keys(await stored(page)).some((key) => key.endsWith(`#${number}`));
}
