// Fetches and starts the wasm, and speaks up when it cannot be had or has crashed.
(() => {
  const build = document.documentElement.dataset.build ?? "";
  const { wanted: wantedLanguage, say } = window.parlourLanguage;
  /** @type {Map<string, Promise<void>>} */
  const loads = new Map();
  /** @type {Map<string, Bundle>} */
  const bundles = new Map();
  /** Messages, under the file's name. @type {Map<string, string>} */
  const texts = new Map();
  /** @type {Bundle | undefined} */
  let running;
  let wanted = "";
  /** The language that the page was built for, and the one that it is in, which is English if that could not be had. */
  let [asked, spoken] = ["", "en"];
  let isRetrying = false;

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
    if (!response.ok) throw new Error(`${name} (HTTP ${response.status})`);
    return response;
  }

  /** @type {(name: string) => Promise<Bindings>} */
  async function bindings(name) {
    if (!window.parlourBindings?.[name]) {
      await new Promise((resolve, reject) => {
        const onerror = () => reject(new Error(`${name}.js`));
        document.head.append(Object.assign(document.createElement("script"), { src: urlOf(`${name}.js`), onload: resolve, onerror }));
      });
    }
    return window.parlourBindings[name];
  }

  /** @type {(name: string) => Promise<void>} */
  async function fetchAndStart(name) {
    const [instantiate, response] = await Promise.all([bindings(name), file(`${name}_bg.wasm`)]);
    await instantiate({ module_or_path: response });
  }

  /**
   * Has `work` done once for each name. What fails can be asked for again.
   * @type {<Result>(work: (name: string) => Promise<Result>, begun?: Map<string, Promise<Result>>) => (name: string) => Promise<Result>}
   */
  const once = (work, begun = new Map()) => (name) => {
    const result = begun.get(name) ?? work(name);
    begun.set(name, result);
    result.catch(() => begun.delete(name));
    return result;
  };

  const load = once(fetchAndStart, loads);

  /** @type {(bundle: string, language: string) => Promise<string>} */
  async function loadWords(bundle, language) {
    const name = `${bundle}_${language}.txt`;
    if (!texts.has(name)) texts.set(name, await (await file(name)).text());
    return language;
  }

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @type {(cause: unknown) => string} */
  const wordsOf = (cause) => (cause instanceof Error ? cause.message : String(cause));

  /** A cached page asks for files that an update has removed. This reloads it, once, if that is so. @type {() => Promise<boolean>} */
  async function reloadIfStale() {
    if (history.state?.staleBuild === build || "singleFile" in document.documentElement.dataset) return false;
    const fresh = await fetch(location.href, { cache: "reload" }).then((response) => response.text()).catch(() => "");
    if (!fresh.includes("data-build") || fresh.includes(build)) return false;
    history.replaceState({ staleBuild: build }, "");
    location.reload();
    return true;
  }

  /** Says what went wrong, over a page that still works. @type {(id: string, cause: string, retry: () => void) => void} */
  function showSetback(id, cause, retry) {
    const setback = /** @type {HTMLElement} */ (document.getElementById("setback"));
    setback.querySelector("span")?.replaceChildren(say(id));
    setback.querySelector("code")?.replaceChildren(cause);
    const [again, close] = setback.querySelectorAll("button");
    Object.assign(again, { textContent: say("try-again"), onclick: retry });
    Object.assign(close, { textContent: say("close"), onclick: () => (setback.hidden = true) });
    setback.hidden = false;
  }

  /** Leaves the page at `standing` up, and says why the one that was asked for is not. @type {(standing: string, cause: unknown) => void} */
  function stayOn(standing, cause) {
    const address = location.href;
    history.replaceState(null, "", `${address.split("#")[0]}${standing}`);
    showSetback("site-page-not-loaded", wordsOf(cause), () => {
      isRetrying = true;
      location.replace(address);
    });
  }

  /** @type {(heading: string, action: string, cause: unknown) => Promise<void>} */
  async function fail(heading, action, cause) {
    await parsed;
    const panel = /** @type {HTMLElement} */ (document.getElementById("failure"));
    if (!panel.hidden) return;
    for (const gone of document.querySelectorAll("#loading, #app")) gone.remove();
    panel.querySelector("h1")?.replaceChildren(say(heading));
    panel.querySelector("p")?.replaceChildren(say("site-advice"));
    panel.querySelector("code")?.append(typeof WebAssembly === "object" ? wordsOf(cause) : say("site-no-wasm"));
    Object.assign(panel.querySelector("button") ?? {}, { textContent: say(action), onclick: () => location.reload() });
    panel.hidden = false;
  }

  function translate() {
    asked = "";
    enter(wanted, location.hash);
  }

  /** Whether the files are on the device, where one bundle holds every page. @type {() => boolean} */
  function isKept() {
    try {
      return "singleFile" in document.documentElement.dataset || Boolean(navigator.serviceWorker?.controller);
    } catch {
      // A sandbox forbids even the question.
      return false;
    }
  }

  /** @type {(bundle: string, standing?: string) => Promise<void>} */
  async function enter(bundle, standing = "") {
    const name = !loads.has(bundle) && isKept() ? "whole" : bundle;
    const language = wantedLanguage();
    wanted = name;
    document.getElementById("setback")?.toggleAttribute("hidden", true);
    document.documentElement.classList.add("busy");
    try {
      // The single-file edition has its files further down the page.
      if ("singleFile" in document.documentElement.dataset) await parsed;
      const words = loadWords(name, language === asked ? spoken : language).catch((error) => (language === "en" ? Promise.reject(error) : loadWords(name, "en")));
      const [found] = await Promise.all([words, load(name), parsed]);
      const next = bundles.get(name);
      if (wanted === name && language !== wantedLanguage()) return await enter(bundle, standing);
      if (wanted !== name || (running === next && language === asked)) return;
      const takingOver = running !== undefined;
      running?.unmount();
      [running, asked, spoken] = [next, language, found];
      window.parlourLanguage.mark(spoken);
      document.getElementById("loading")?.remove();
      next?.mount(takingOver);
      if (spoken !== asked) showSetback("site-language-not-loaded", "", translate);
    } catch (error) {
      // A page that is in use is reloaded only when the user asks to try again.
      if (wanted !== name || ((!running || isRetrying) && (await reloadIfStale()))) return;
      if (running) stayOn(standing, error);
      else await fail("site-not-loaded", "try-again", error);
    } finally {
      isRetrying = false;
      document.documentElement.classList.remove("busy");
    }
  }

  /** @type {(cause: unknown) => Promise<void>} */
  const crash = (cause) => fail("site-stopped", "start-again", cause);
  /** @type {(error: unknown) => void} */
  function crashIfTrapped(error) {
    if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) crash(error);
  }
  addEventListener("error", (event) => crashIfTrapped(event.error));
  addEventListener("unhandledrejection", (event) => crashIfTrapped(event.reason));

  /** @type {(name: string) => Promise<void>} */
  async function addPictures(name) {
    const sprite = new DOMParser().parseFromString(await (await file(name)).text(), "image/svg+xml");
    if (sprite.querySelector("parsererror")) throw new Error(name);
    document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true })).append(sprite.documentElement);
  }

  /** @type {(name: string) => Promise<[string, WebAssembly.Module]>} */
  async function compileWorker(name) {
    const [script, wasm] = await Promise.all([`${name}.js`, `${name}_bg.wasm`].map(async (each) => (await file(each)).arrayBuffer()));
    const module = await WebAssembly.compile(wasm);
    return [URL.createObjectURL(new Blob([script], { type: "text/javascript" })), module];
  }

  /** Cancelling ends a worker, so its script and module are kept for the next start. */
  const workerParts = once(compileWorker);
  const loadPictures = once(addPictures);

  let writes = 0;
  addEventListener("beforeunload", (event) => writes && event.preventDefault());

  window.parlour = {
    register: (name, mount, unmount) => void bundles.set(name, { mount, unmount }),
    messages: (name) => texts.get(`${name}_${spoken}.txt`) ?? "",
    language: () => spoken,
    isInLanguage: () => asked === wantedLanguage(),
    translate,
    enter,
    crash,
    unsaved: new Map(),
    countWrites: (more) => void (writes += more),
    loadPictures: () => loadPictures("symbols.svg"),
    async saveSingleFile() {
      const response = await fetch("parlour.html");
      if (!response.ok) throw new Error(`parlour.html (HTTP ${response.status})`);
      window.parlourFiles.save("parlour.html", [await response.blob()]);
    },
    async worker(name) {
      const [script, module] = await workerParts(name);
      const worker = new Worker(script);
      worker.postMessage(module);
      return worker;
    },
  };

  // Any bundle can say that there is no such page, and hands over a page that is not its own.
  const bundleOf = new URLSearchParams(document.documentElement.dataset.bundles?.replaceAll(" ", "&"));
  enter(bundleOf.get(location.hash.slice(1).split("?")[0].toLowerCase()) ?? bundleOf.get("/") ?? "");
})();
