// Installs the service worker once the page is up. Embeds and the single-file edition do without.
addEventListener("load", () => {
  const { build, offline } = document.documentElement.dataset;
  if (offline === undefined || parent !== window) return;
  // The wait leaves a slow connection to the page's own wasm.
  const waiting = setInterval(async () => {
    if (document.getElementById("loading")) return;
    clearInterval(waiting);
    try {
      (await navigator.serviceWorker.register("sw.js")).active?.postMessage(build);
    } catch {
      // Plain HTTP or a private window: the app still works online.
    }
  }, 400);
});
