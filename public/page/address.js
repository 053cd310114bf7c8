// Some hosts give a folder's page at an address with no closing slash, from which no relative file is found.
// Asking them for the folder instead could be redirected back for ever, so only the address is mended.
if (!("singleFile" in document.documentElement.dataset) && !/(\/|\/index|\.(html?|php|aspx?))$/i.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}
