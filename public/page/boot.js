// Fetches and starts the wasm, and speaks up when it cannot be had or has crashed.
(() => {
  const build = document.documentElement.dataset.build ?? "";
  /** @type {Map<string, Promise<Part>>} */
  const parts = new Map();
  /** @type {Part | undefined} */
  let running;
  let wanted = "";

  /** @type {(name: string) => string} */
  const urlOf = (name) => new URL(name.replace(".", `-${build}.`), document.baseURI).href;

  /** The single-file edition carries its files as base64. @type {(name: string) => Uint8Array<ArrayBuffer> | undefined} */
  function inlined(name) {
    const base64 = document.getElementById(`file:${name}`)?.textContent;
    if (!base64) return undefined;
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  }

  /** @type {(name: string) => Promise<Response>} */
  async function file(name) {
    const bytes = inlined(name);
    if (bytes) return new Response(bytes, { headers: { "content-type": "application/wasm" } });
    const response = await (window.parlourFetch ?? fetch)(urlOf(name));
    if (!response.ok) throw new Error(`${name} could not be fetched (${response.status})`);
    return response;
  }

  /** @type {(name: string) => Promise<Part>} */
  async function bindings(name) {
    if (!window.parlourParts?.[name]) {
      await new Promise((resolve, reject) => {
        const onerror = () => reject(new Error(`${name}.js could not be fetched`));
        document.head.append(Object.assign(document.createElement("script"), { src: urlOf(`${name}.js`), onload: resolve, onerror }));
      });
    }
    return window.parlourParts[name];
  }

  /** @type {(name: string) => Promise<Part>} */
  async function load(name) {
    if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly turned off");
    const [part, response] = await Promise.all([bindings(name), file(`${name}_bg.wasm`)]);
    await part({ module_or_path: response });
    return part;
  }

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @type {(heading: string, cause: unknown) => Promise<void>} */
  async function fail(heading, cause) {
    await parsed;
    const panel = /** @type {HTMLElement} */ (document.getElementById("failure"));
    if (!panel.hidden) return;
    for (const gone of document.querySelectorAll("#loading, #app")) gone.remove();
    panel.querySelector("h1")?.append(heading);
    panel.querySelector("code")?.append(cause instanceof Error ? cause.message : String(cause));
    panel.querySelector("button")?.addEventListener("click", () => location.reload());
    panel.hidden = false;
  }

  /** @type {(name: string) => Promise<void>} */
  async function enter(name) {
    wanted = name;
    document.documentElement.classList.add("busy");
    try {
      // The single-file edition has its files further down the page.
      if ("singleFile" in document.documentElement.dataset) await parsed;
      const loading = parts.get(name) ?? load(name);
      parts.set(name, loading);
      const [part] = await Promise.all([loading, parsed]);
      if (wanted !== name || running === part) return;
      const takingOver = running !== undefined;
      running?.stop();
      running = part;
      document.getElementById("loading")?.remove();
      part.start(takingOver);
    } catch (error) {
      await fail("Parlour could not load", error);
    } finally {
      document.documentElement.classList.remove("busy");
    }
  }

  /** @type {(cause: unknown) => Promise<void>} */
  const crash = (cause) => fail("Parlour has stopped", cause);
  /** @type {(error: unknown) => void} */
  function crashIfTrapped(error) {
    if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) crash(error);
  }
  addEventListener("error", (event) => crashIfTrapped(event.error));
  addEventListener("unhandledrejection", (event) => crashIfTrapped(event.reason));

  /** @type {string | undefined} */
  let inlinedWorker;
  window.parlour = {
    enter,
    crash,
    text: async (name) => (await file(name)).text(),
    async piWorker() {
      const source = inlined("pi_worker.js");
      if (source) inlinedWorker ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
      const wasm = await (await file("pi_worker_bg.wasm")).arrayBuffer();
      const worker = new Worker(inlinedWorker ?? urlOf("pi_worker.js"));
      worker.postMessage(wasm, [wasm]);
      return worker;
    },
  };

  // Only a guess that saves a download: a part hands over any page that is not its own.
  enter(/^#\/?(spot|pi|key)\b/i.test(location.hash) ? "tables" : "cards");
})();
