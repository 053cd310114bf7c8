// Settles on light or dark: the embedding page's word, else the app's choice, else the system's.
(() => {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  /** @type {Record<ThemeSource, string>} */
  const asked = { host: "auto", app: /[?&]theme=(light|dark)/.exec(location.hash.toLowerCase())?.[1] ?? "auto" };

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
