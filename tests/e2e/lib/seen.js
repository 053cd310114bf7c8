// What a person sees. These run in the page, so each stands alone.

/** A packet as it is drawn, in reading order: `3u` for a face that shows 3, and `d` for a back, with its x-ray if any. */
export function drawnCards(packet) {
  const cards = [...packet.querySelectorAll("[data-card]")].map((card) => {
    const side = card.firstElementChild;
    const { left, top } = card.getBoundingClientRect();
    const index = side.querySelector(".face text:not(.numeral)")?.textContent;
    return { left, top, seen: index ? `${index}u` : `${side.querySelector(".xray")?.textContent ?? card.dataset.card}d`, said: card.dataset.card + card.dataset.face[0] };
  });
  const isMoving = packet.getAnimations({ subtree: true }).length > 0;
  const inReadingOrder = cards.toSorted((one, other) => one.top - other.top || one.left - other.left);
  const [seen, said] = [inReadingOrder.map(({ seen }) => seen).join(" "), cards.map(({ said }) => said).join(" ")];
  return isMoving ? "still moving" : seen === said ? seen : `${seen} is drawn, but the attributes say ${said}`;
}

/** How many of the drawings that match `selector` have every one of their pictures. */
export function illustrated(selector) {
  const hasPictures = (drawing) => [...drawing.querySelectorAll("use")].every((picture) => picture.getBBox().width > 0);
  return [...document.querySelectorAll(selector)].filter((drawing) => drawing.querySelector("use") && hasPictures(drawing)).length;
}

/** The controls whose words or drawings reach outside them. */
export function clippedControls() {
  const controls = [...document.querySelectorAll("button, header a, summary, .check, .file-button")].filter((control) => control.checkVisibility());
  const isClipped = (control) => {
    const box = control.getBoundingClientRect();
    // A line box is the room that text is given, and is all that need fit. Drawings are measured whole.
    const parts = [...control.querySelectorAll("*")].filter((part) => !part.ownerSVGElement && !part.matches(".visually-hidden") && getComputedStyle(part).display !== "inline");
    const isOutside = ({ width, left, right, top, bottom }) => width > 0 && Math.max(box.left - left, right - box.right, box.top - top, bottom - box.bottom) > 1;
    return control.scrollWidth > control.clientWidth + 1 && control.clientWidth > 0 || parts.some((part) => isOutside(part.getBoundingClientRect()));
  };
  return controls.filter(isClipped).map((control) => control.outerHTML.slice(0, 140));
}

/** The words and numbers that are split between two lines. Code and long links may be. */
export function brokenWords() {
  const [walker, range, broken] = [document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), new Range(), []];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.checkVisibility() || node.parentElement.closest("svg, code, .visually-hidden")) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,24}|\d[\d,]{1,14}\d/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
}

/** The boxes that take room, or a gap between their neighbours, and hold nothing. */
export function gaps() {
  const isBlank = (box) => box.checkVisibility() && !box.textContent.trim() && !box.querySelector("svg, img, iframe, input, textarea, .back, .gap, [role=status]") && !box.matches("[aria-live]");
  return [...document.querySelectorAll("main :is(.felt, .panel, .row, .columns, .stack, .steps, li, details)")].filter(isBlank).map((box) => box.outerHTML.slice(0, 120));
}

/** The text that is drawn smaller than `least` pixels. The faces of cards are pictures, and do not count. */
export function smallText(least) {
  const [walker, small] = [document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) {
    const { data, parentElement: holder } = walker.currentNode;
    if (!data.trim() || !holder.checkVisibility() || holder.closest(".face, .visually-hidden")) continue;
    const size = parseFloat(getComputedStyle(holder).fontSize) * (holder.getScreenCTM?.().a ?? 1);
    if (size < least - 0.01) small.push(`${data.trim().slice(0, 30)}: ${size}`);
  }
  return small;
}

/** The boxes that scroll, and the controls that are off the screen. */
export function outOfSight() {
  const scrolls = (box) => box.scrollHeight > box.clientHeight + 2 && (box === document.documentElement || /auto|scroll|clip/.test(getComputedStyle(box).overflowY));
  const isOff = (control) => control.checkVisibility() && control.getBoundingClientRect().bottom > innerHeight + 1;
  const boxes = [document.documentElement, ...document.querySelectorAll("#app :not(textarea, svg, svg *, .moves)")].filter(scrolls);
  return [...boxes, ...[...document.querySelectorAll("#app button:not(.moves *)")].filter(isOff)].map((box) => `${box.outerHTML.slice(0, 80)} ${box.scrollHeight}/${box.clientHeight}`);
}
