// Keeps the keyboard inside an open dialog, and lets Escape shut it.
// showModal() would do both, but it restyles the whole page, which takes a slow phone several frames.
addEventListener("keydown", (event) => {
  /** @type {HTMLDialogElement | null} */
  const dialog = document.querySelector("dialog[open]");
  if (event.key === "Escape") dialog?.close();
  if (!dialog || event.key !== "Tab") return;
  /** @type {HTMLElement[]} */
  const stops = Array.from(dialog.querySelectorAll("button:enabled, select, textarea, summary"));
  if (event.shiftKey) stops.reverse();
  const held = document.activeElement;
  if (held === stops.at(-1) || held === dialog || !dialog.contains(held)) {
    event.preventDefault();
    stops[0].focus();
  }
});
