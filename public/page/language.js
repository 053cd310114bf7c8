// Which language is wanted: the link's, else the saved one, else the browser's. It has the few words that are needed
// before the app has loaded.
(() => {
  /** @type {Record<string, Record<string, string>>} */
  const early = JSON.parse(document.querySelector("meta[name=parlour-words]")?.getAttribute("content") ?? "{}");

  /** The app writes this record. */
  function saved() {
    try {
      return new URLSearchParams(String(window.parlour?.unsaved.get("language") ?? localStorage["parlour.language"])).get("lang");
    } catch {
      return null;
    }
  }

  function wanted() {
    const link = new URLSearchParams(location.hash.toLowerCase().split("?")[1]);
    const tags = [link.get("lang"), link.get("embed") === "1" ? null : saved(), ...navigator.languages];
    return tags.map((tag) => tag?.trim().split(/[-_]/)[0] ?? "").find((tag) => Object.hasOwn(early, tag)) ?? "en";
  }

  /** @type {(id: string) => string} */
  const say = (id) => early[wanted()][id];

  /** @type {(language: string) => void} */
  function mark(language) {
    document.documentElement.lang = language;
    document.querySelector("meta[name=description]")?.setAttribute("content", early[language]["site-description"]);
    document.querySelector("link[rel=manifest]")?.setAttribute("href", language === "en" ? "manifest.json" : `manifest_${language}.json`);
  }

  window.parlourLanguage = { wanted, say, mark };
  mark(wanted());
  addEventListener("DOMContentLoaded", () => document.querySelector("#loading p")?.replaceChildren(say("site-loading")));
})();
