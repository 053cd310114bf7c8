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
