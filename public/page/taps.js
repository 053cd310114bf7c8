// Drops a second tap or Enter that would land on a control which the first one has only just put there.
(() => {
  const STRAY_MS = 400;
  /** How far a finger drifts between two taps, in pixels. */
  const DRIFT = 16;
  /** @typedef {{ control: Element, name: string, row: string, time: number, point?: [number, number] }} Press */
  /** @type {Press | undefined} */
  let last;

  /** @type {(event: Event, point?: [number, number]) => Press} */
  function pressOf({ target, timeStamp }, point) {
    const element = /** @type {Element} */ (target);
    const control = element.closest("label") ?? element.closest("button, a, summary") ?? element;
    const name = control.matches("button, a") ? (control.getAttribute("aria-label") ?? control.textContent ?? "") : "";
    return { control, name, row: control.closest("[data-row]")?.getAttribute("data-row") ?? "", time: timeStamp, point };
  }

  /** @type {(first: Press, second: Press) => boolean} */
  function isStray(first, second) {
    // A control that was rebuilt under the same name is still the same one, unless another row has taken its place.
    const isSameRow = first.row === second.row;
    const isRepeat = isSameRow && (first.control === second.control || (first.name !== "" && first.name === second.name));
    if (isRepeat || second.time - first.time > STRAY_MS) return false;
    if (first.point && second.point) {
      const isNear = Math.hypot(first.point[0] - second.point[0], first.point[1] - second.point[1]) <= DRIFT;
      return isNear && (!isSameRow || !first.control.contains(document.elementFromPoint(...first.point)));
    }
    const hasLostFocus = !first.control.isConnected || second.control.closest("dialog")?.contains(first.control) === false;
    return !first.point && !second.point && hasLostFocus;
  }

  /** @type {(event: MouseEvent) => void} */
  function judge(event) {
    if (!event.isTrusted) return;
    const press = pressOf(event, event.detail ? [event.clientX, event.clientY] : undefined);
    if (last && isStray(last, press)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      // A key that is held down goes on being stray.
      if (!press.point) last.time = press.time;
    } else {
      last = press;
    }
  }

  addEventListener("click", judge, true);
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") last = undefined;
    else if (event.target instanceof HTMLInputElement) last = pressOf(event);
  }, true);
})();
