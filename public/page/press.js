// Marks a control as pressed from the moment it is touched.
// On a touch screen, :active comes only as the finger lifts, and its frame then holds up the tap's own.
(() => {
  /** Long enough for the tap's result to be painted first. */
  const LINGER_MS = 100;
  /** @type {Element | null | undefined} */
  let pressed;
  let timer = 0;

  function release() {
    clearTimeout(timer);
    pressed?.classList.remove("pressed");
  }

  addEventListener("pointerdown", ({ target }) => {
    release();
    pressed = target instanceof Element ? target.closest("button:enabled, a, summary, .check, .file-button") : null;
    pressed?.classList.add("pressed");
  });
  addEventListener("pointerup", () => (timer = setTimeout(release, LINGER_MS)));
  // The end of a press that opens a menu or leaves the window is never reported.
  for (const name of ["pointercancel", "contextmenu", "blur"]) addEventListener(name, release);
})();
