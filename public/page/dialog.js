// Keeps the keyboard inside an open dialog, and lets Escape shut it.
// showModal() would do both, but it restyles the whole page, which takes a slow phone several frames.
(() => {
  /** @type {() => HTMLDialogElement | null} */
  const openDialog = () => document.querySelector("dialog[open]");
  /** @type {(dialog: Element) => HTMLElement[]} */
  const stopsIn = (dialog) => Array.from(dialog.querySelectorAll("button:enabled, input, select, textarea, summary, a[href]"));

  addEventListener("keydown", (event) => {
    const dialog = openDialog();
    if (!dialog) return;
    if (event.key === "Escape") dialog.close();
    // A key still held from opening the dialog would press Close.
    if (event.repeat && ["Enter", " "].includes(event.key)) event.preventDefault();
    if (event.key !== "Tab") return;
    const stops = event.shiftKey ? stopsIn(dialog).reverse() : stopsIn(dialog);
    if (document.activeElement === stops.at(-1) || document.activeElement === dialog) {
      event.preventDefault();
      stops[0].focus();
    }
  });

  /** @type {HTMLElement | undefined} */
  let opener;
  addEventListener("focusin", ({ target }) => {
    const dialog = openDialog();
    if (!dialog && target instanceof HTMLElement) opener = target;
    if (dialog && !dialog.contains(document.activeElement)) stopsIn(dialog)[0].focus();
  });
  // A dialog that closes in full screen cannot give the focus back until that has ended.
  addEventListener("fullscreenchange", () => openDialog() ?? opener?.focus());
})();
