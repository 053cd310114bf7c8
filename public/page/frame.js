// What the app does inside another page: reports its height, takes the host's theme, and shares its downloads.
(() => {
  if (parent === window) return;
  const root = document.documentElement;

  function reportHeight() {
    if (!root.classList.contains("embedded") || !document.body.offsetWidth) return;
    const dialog = document.querySelector("dialog[open]:not(.full) > div");
    const height = Math.ceil(Math.max(document.body.getBoundingClientRect().height, dialog ? dialog.scrollHeight + 24 : 0));
    // The height is no secret, and the host's origin is not known.
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }

  addEventListener("DOMContentLoaded", () => {
    new ResizeObserver(reportHeight).observe(document.body);
    new MutationObserver(reportHeight).observe(document.body, { subtree: true, attributeFilter: ["open"] });
    parent.postMessage({ subject: "parlour.ready" }, "*");
  });

  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.subject !== "parlour.host") return;
    window.parlourTheme("host", String(data.theme));
    root.classList.toggle("auto-sized", data.autoSize === true);
    reportHeight();
  });

  /** Frames take turns, so the first fetches a file and the rest find it kept. @type {(url: string) => Promise<Response>} */
  async function fetchOnce(url) {
    const cache = await caches.open(`parlour-embeds:${new URL(".", url)}`);
    const kept = await cache.match(url);
    if (kept) return kept;
    const response = await fetch(url);
    if (!response.ok) return response;
    for (const old of await cache.keys()) if (!old.url.includes(`-${root.dataset.build}.`)) await cache.delete(old);
    await cache.put(url, response.clone());
    return response;
  }

  window.parlourFetch = async (url) => {
    try {
      return await navigator.locks.request(url, () => fetchOnce(url));
    } catch {
      // A sandbox, plain HTTP or a full disk: the browser's own cache must do.
      return fetch(url);
    }
  };
})();
