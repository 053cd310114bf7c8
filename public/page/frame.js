// What the app does inside another page: reports its height and results, takes the host's theme, and shares its downloads.
(() => {
  window.parlourFrame = {
    reportResult: (page, score, outOf, link) => parent.postMessage({ subject: "parlour.result", page, score, outOf, link }, "*"),
    reportedLink: ({ source, data }, frame) => (source === frame.contentWindow && data?.subject === "parlour.result" ? data.link : undefined),
    reportedHeight: ({ source, data }, frame) => (source === frame.contentWindow && data?.subject === "lti.frameResize" ? data.height : undefined),
  };
  if (parent === window) return;
  const root = document.documentElement;

  function reportHeight() {
    if (!root.classList.contains("embedded") || !document.body.offsetWidth || document.fullscreenElement) return;
    const dialog = document.querySelector("dialog[open]:not(.full) > div");
    const height = Math.ceil(Math.max(document.body.getBoundingClientRect().height, dialog ? dialog.scrollHeight + 24 : 0));
    // The height is no secret, and the host's origin is not known.
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }

  addEventListener("DOMContentLoaded", () => {
    const sizes = new ResizeObserver(reportHeight);
    // A dialog takes no room in the page, and fills after it opens.
    const watch = () => {
      sizes.disconnect();
      for (const box of document.querySelectorAll("body, dialog[open] > div")) sizes.observe(box);
    };
    watch();
    new MutationObserver(watch).observe(document.body, { subtree: true, attributeFilter: ["open"] });
    // A browser observes no sizes in a frame that is out of sight, which may still be printed.
    let pending = 0;
    const reportSoon = () => {
      pending ||= setTimeout(() => ((pending = 0), reportHeight()), 300);
    };
    const unseen = new MutationObserver(reportSoon);
    unseen.observe(document.body, { subtree: true, childList: true });
    // Another page may be just as high, and Share's preview waits to hear that.
    addEventListener("hashchange", reportSoon);
    addEventListener("pointerover", () => unseen.disconnect(), { once: true });
    parent.postMessage({ subject: "parlour.ready" }, "*");
  });

  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.subject !== "parlour.host") return;
    window.parlourTheme("host", String(data.theme));
    root.classList.toggle("auto-sized", data.autoSize === true);
    reportHeight();
  });

  /** @type {Map<string, Promise<Blob>>} */
  const downloads = (window.parlourDownloads = new Map());
  /** @type {Promise<never>} */
  const gone = new Promise((_, reject) => addEventListener("pagehide", reject));
  gone.catch(() => {});

  /** A download that another of our frames on the same page has begun. @type {(url: string) => Promise<Blob> | undefined} */
  function begunNextDoor(url) {
    for (let at = 0; at < parent.length; at++) {
      try {
        const download = parent[at].parlourDownloads?.get(url);
        if (download) return download;
      } catch {
        // That frame is someone else's.
      }
    }
    return undefined;
  }

  // Frames may be denied storage, and some hosts forbid caching, so they hand files to each other.
  window.parlourFetch = async (url) => {
    if (!downloads.has(url)) {
      const own = () => fetch(url).then((response) => (response.ok ? response.blob() : Promise.reject(response)));
      downloads.set(url, Promise.race([gone, begunNextDoor(url)?.then(null, own) ?? own()]));
    }
    try {
      return new Response(await downloads.get(url));
    } catch {
      downloads.delete(url);
      return fetch(url);
    }
  };
})();
