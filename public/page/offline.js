// Installs the service worker once the page is up. Embeds and the single-file edition do without.
addEventListener("load", () => {
  const { build, offline } = document.documentElement.dataset;
  if (offline === undefined || parent !== window) return;
  // The wait leaves a slow connection to the page's own wasm.
  const waiting = setInterval(async () => {
    if (document.getElementById("loading")) return;
    clearInterval(waiting);
    try {
      const registration = await navigator.serviceWorker.register("sw.js");
      registration.active?.postMessage(build);
      const keepLanguage = async () => (await navigator.serviceWorker.ready).active?.postMessage({ language: document.documentElement.lang });
      new MutationObserver(keepLanguage).observe(document.documentElement, { attributeFilter: ["lang"] });
      keepLanguage();
      // An installed app may stay open for weeks, and would never look for an update.
      document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    } catch {
      // Plain HTTP or a private window: the app still works online.
    }
  }, 400);
});
