// Some hosts give a folder's page at an address with no closing slash, from which no relative file is found.
// Asking them for the folder instead could be redirected back for ever, so only the address is mended.
if (!("singleFile" in document.documentElement.dataset) && !/(\/|\/index|\.(html?|php|aspx?))$/i.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}

// After many changes the address lags behind the page, which then leaves a note for a reload.
try {
  const [written, wanted] = sessionStorage.getItem("parlour.reload")?.split("\n") ?? [];
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  sessionStorage.removeItem("parlour.reload");
  if (written === location.hash && navigation?.type === "reload") history.replaceState(null, "", wanted);
} catch {
  // Storage is refused, so there is no note.
}
