// Runs `scripts/dev`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, serve } from "./server.js";

async function freePort() {
  const server = await serve();
  await server.close();
  return new URL(server.origin).port;
}

/** The address that it prints once it is ready. */
function addressOf(dev) {
  let said = "";
  return new Promise((resolve, reject) => {
    dev.stderr.on("data", (text) => (said += text));
    dev.stdout.on("data", (text) => /http\S+/.test(text) && resolve(/http\S+/.exec(text)[0]));
    dev.on("exit", () => reject(new Error(said)));
  });
}

/** Gives `use` the draft's address, and then stops the server. */
export async function withDraft(use) {
  const port = await freePort();
  const dev = spawn(join(ROOT, "scripts/dev"), ["--port", port], { detached: true });
  try {
    await use(await addressOf(dev));
  } finally {
    if (dev.exitCode === null) await Promise.all([once(dev, "exit"), process.kill(-dev.pid)]);
    rmSync(join(ROOT, `target/draft-${port}`), { recursive: true, force: true });
  }
}
