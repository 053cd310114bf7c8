// Settles on light or dark: the embedding page's word, else the app's choice, else the system's.
(() => {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const link = new URLSearchParams(location.hash.toLowerCase().split("?")[1]);

  /** The app reads the same record, but only after the first paint. */
  function saved() {
    try {
      return link.get("embed") === "1" ? null : new URLSearchParams(localStorage["parlour.theme"]).get("theme");
    } catch {
      return null;
    }
  }

  /** @type {Record<ThemeSource, string>} */
  const asked = { host: "auto", app: link.get("theme") ?? saved() ?? "auto" };

  function paint() {
    const fixed = [asked.host, asked.app].find((theme) => theme === "light" || theme === "dark");
    document.documentElement.dataset.theme = fixed ?? (systemIsDark.matches ? "dark" : "light");
  }

  window.parlourTheme = (source, theme) => {
    asked[source] = theme;
    paint();
  };
  systemIsDark.addEventListener("change", paint);
  paint();
})();
