// Just enough WebDriver for Firefox and WebKit as the system ships them. Playwright drives only its own patched builds.
import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { onPath } from "./chromium.js";

export const ENGINES = {
  firefox: {
    command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: () => ({ "moz:firefoxOptions": { binary: onPath("firefox-esr", "firefox"), args: ["-headless"] } }),
  },
  webkit: { command: (port) => ["xvfb-run", "-a", "-s", "-screen 0 1280x1100x24", "WebKitWebDriver", `--port=${port}`], capabilities: () => ({}) },
};

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts an engine, hands `use` the ways to drive it, and stops it again. */
export async function drive(engine, use) {
  const port = await freePort();
  const [program, ...words] = ENGINES[engine].command(port);
  const driver = spawn(program, words, { detached: true, stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  async function call(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body), headers: { "content-type": "application/json" } });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${engine} ${path}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await expect(() => call("/status")).toPass({ timeout: 30_000 });
    base += `/session/${(await call("/session", { capabilities: { alwaysMatch: ENGINES[engine].capabilities() } })).sessionId}`;
    await call("/timeouts", { implicit: 30_000 });
    await call("/window/rect", { width: 1100, height: 950 });
    const find = (selector) => call("/element", { using: "css selector", value: selector });
    const on = async (selector, action, body = {}) => call(`/element/${Object.values(await find(selector))[0]}/${action}`, body);
    const run = (script, ...args) => call("/execute/sync", { script: `return (${script})(...arguments)`, args });
    await use({
      run,
      goto: (url) => call("/url", { url }),
      click: (selector) => on(selector, "click"),
      type: (selector, text) => on(selector, "value", { text }),
      screenshot: async () => Buffer.from(await call("/screenshot"), "base64"),
      data: (selector, name) => expect.poll(() => run((all, key) => [...document.querySelectorAll(all)].map((each) => each.dataset[key]).join(" "), selector, name), { timeout: 60_000 }),
      async drag(selector, x) {
        const moves = [1, 2, 3].map(() => ({ type: "pointerMove", origin: "pointer", x: x / 3, y: 0, duration: 50 }));
        const actions = [{ type: "pointerMove", origin: await find(selector), x: 0, y: 0 }, { type: "pointerDown", button: 0 }, ...moves, { type: "pointerUp", button: 0 }];
        await call("/actions", { actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }] });
      },
    });
  } finally {
    await call("", undefined, "DELETE").catch(() => {});
    if (driver.pid) process.kill(-driver.pid);
  }
}
