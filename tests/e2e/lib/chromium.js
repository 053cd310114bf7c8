// Finds programs on PATH, and says how Chromium is started.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** With no path, Playwright uses the Chromium that it downloaded itself. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
