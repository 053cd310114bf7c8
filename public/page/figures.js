// Traces part of the page as an SVG file that needs nothing else: boxes, text and drawings, in the colours of paper.
(() => {
  const SVG = "http://www.w3.org/2000/svg";
  const MARGIN = 8;
  const INHERITED = "color fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin font-family font-size font-weight text-anchor paint-order".split(" ");
  const XLINK = "http://www.w3.org/1999/xlink";
  const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
  /** @typedef {{ x: number, y: number, width: number, height: number }} Box */

  /** @type {(name: string, attributes: Record<string, string | number>) => SVGElement} */
  function shape(name, attributes) {
    const element = /** @type {SVGElement} */ (document.createElementNS(SVG, name));
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(typeof value === "number" ? +value.toFixed(2) : value));
    return element;
  }

  /** A copy of a drawing, with what the style sheets give it written in. @type {(drawing: Element, around?: CSSStyleDeclaration) => SVGElement} */
  function styled(drawing, around) {
    const [copy, style] = [/** @type {SVGElement} */ (drawing.cloneNode()), getComputedStyle(drawing)];
    for (const name of copy.getAttributeNames()) if (/^(class|style|role|aria-|data-(?!symbol))/.test(name)) copy.removeAttribute(name);
    for (const name of INHERITED) {
      const value = style.getPropertyValue(name);
      if (value !== around?.getPropertyValue(name)) copy.setAttribute(name, value.replace("currentcolor", style.color));
    }
    if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
    copy.append(...[...drawing.childNodes].map((child) => (child instanceof Element ? styled(child, style) : child instanceof Text ? child.data : "")));
    return copy;
  }

  /** Any colour that a browser knows, as hex and an opacity. @type {(colour: string, pen: CanvasRenderingContext2D) => [string, number]} */
  function plainColour(colour, pen) {
    const [, opaque = colour, alpha = 1] = /^(rgba\(.*),(.*)\)$/.exec(colour) ?? /^(.*)\/(.*)\)$/.exec(colour) ?? [];
    pen.fillStyle = opaque === colour ? colour : `${opaque})`;
    pen.fillRect(0, 0, 1, 1);
    return [`#${[...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((level) => level.toString(16).padStart(2, "0")).join("")}`, +alpha];
  }

  /** Rewrites what only browsers understand, since Inkscape and librsvg keep to SVG 1.1. @type {(file: SVGElement) => void} */
  function makePortable(file) {
    const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
    /** @type {Map<string, [string, number]>} */
    const known = new Map();
    file.setAttributeNS("http://www.w3.org/2000/xmlns/", "xmlns:xlink", XLINK);
    for (const element of [file, ...file.querySelectorAll("*")]) {
      const href = element.getAttribute("href");
      element.removeAttribute("href");
      if (href) element.setAttributeNS(XLINK, "xlink:href", href);
      for (const name of ["color", "fill", "stroke"]) {
        const colour = element.getAttribute(name) ?? "";
        if (!/^(?!url)\w+\(/.test(colour)) continue;
        const [hex, alpha] = known.get(colour) ?? plainColour(colour, pen);
        known.set(colour, [hex, alpha]);
        element.setAttribute(name, hex);
        if (name !== "color") element.setAttribute(`${name}-opacity`, String(alpha * +(element.getAttribute(`${name}-opacity`) ?? 1)));
      }
    }
  }

  /** Puts into `file` every drawing that it borrows from the page. @type {(file: SVGElement) => Blob} */
  function selfContained(file) {
    const defs = file.insertBefore(shape("defs", {}), file.firstChild);
    const wanted = new Set([...file.querySelectorAll("use")].map((use) => use.href.baseVal));
    for (const href of wanted) {
      const borrowed = document.querySelector(href);
      if (borrowed) defs.append(borrowed.cloneNode(true));
      for (const use of borrowed?.querySelectorAll("use") ?? []) wanted.add(use.href.baseVal);
    }
    makePortable(file);
    return new Blob([new XMLSerializer().serializeToString(file).replace(NOT_XML, "")], { type: "image/svg+xml" });
  }

  /** In degrees. @type {(style: CSSStyleDeclaration) => number} */
  function turnOf({ transform, rotate }) {
    const { a, b } = new DOMMatrix(transform);
    return (Math.atan2(b, a) * 180) / Math.PI + (parseFloat(rotate) || 0);
  }

  /** A box's background, edges and ring, round the origin. @type {(style: CSSStyleDeclaration, box: Box) => Element[]} */
  function paintOf(style, box) {
    const radius = style.borderTopLeftRadius.split(" ")[0];
    const rounded = { ...box, rx: Math.min((parseFloat(radius) * (radius.endsWith("%") ? box.width / 100 : 1)) || 0, box.height / 2) };
    const paint = [];
    const [, ringColour, ring] = /(\w+\([^)]*\)) 0px 0px 0px ([\d.]+)px/.exec(style.boxShadow) ?? [];
    if (ring) paint.push(shape("rect", { ...rounded, fill: "none", stroke: ringColour, "stroke-width": 2 * +ring }));
    if (style.backgroundColor !== "rgba(0, 0, 0, 0)") paint.push(shape("rect", { ...rounded, fill: style.backgroundColor }));
    const [, picture] = /^url\("data:image\/svg\+xml,(.*)"\)$/.exec(style.backgroundImage) ?? [];
    if (picture) {
      const drawing = new DOMParser().parseFromString(decodeURIComponent(picture), "image/svg+xml").documentElement;
      paint.push(shape("svg", { ...box, viewBox: drawing.getAttribute("viewBox") ?? "" }));
      paint.at(-1)?.append(...drawing.children);
    }
    /** @type {(edge: string) => Record<string, string> | undefined} */
    const line = (edge) => {
      const [width, kind, stroke] = ["width", "style", "color"].map((name) => style.getPropertyValue(`${edge}-${name}`));
      return parseFloat(width) && kind !== "none" ? { fill: "none", stroke, "stroke-width": width, "stroke-dasharray": kind === "solid" ? "none" : "5 4" } : undefined;
    };
    const [allRound, top, bottom] = [line("border-left") ?? line("outline"), line("border-top"), line("border-bottom")];
    if (allRound) paint.push(shape("rect", { ...rounded, ...allRound }));
    else if (top || bottom) paint.push(shape("path", { d: `M${box.x} ${top ? box.y : -box.y}h${box.width}`, ...(top ?? bottom) }));
    return paint;
  }

  /** The part of a text that is on each line, and its place. @type {(text: Text) => [string, DOMRect][]} */
  function linesOf(text) {
    /** @type {(start: number, end: number) => Range} */
    const range = (start, end) => {
      const part = new Range();
      part.setStart(text, start);
      part.setEnd(text, end);
      return part;
    };
    const spansLines = (/** @type {Range} */ part) => new Set([...part.getClientRects()].filter(({ width }) => width).map(({ top }) => Math.round(top))).size > 1;
    const starts = [0];
    if (spansLines(range(0, text.length))) {
      for (const { 0: letter, index } of text.data.matchAll(/\S/gu)) if (spansLines(range(starts[starts.length - 1], index + letter.length))) starts.push(index);
    }
    return starts.map((start, line) => {
      const words = text.data.slice(start, starts[line + 1]).trimEnd();
      return [words.trimStart(), range(start + words.length - words.trimStart().length, start + words.length).getBoundingClientRect()];
    });
  }

  /** @type {(figure: Element) => SVGElement} */
  function trace(figure) {
    const file = shape("svg", {});
    /** @type {DOMRect[]} */
    const inked = [];
    /** @type {(marks: Element[], place: DOMRect, turn: number, opacity: number) => void} */
    function put(marks, place, turn, opacity) {
      if (!marks.length) return;
      const middle = [place.x + place.width / 2, place.y + place.height / 2].map((length) => length.toFixed(2));
      file.appendChild(shape("g", { transform: `translate(${middle}) rotate(${turn.toFixed(2)})`, opacity })).append(...marks);
      inked.push(place);
    }
    /** @type {(element: Element, outerTurn: number, outerOpacity: number) => void} */
    function visit(element, outerTurn, outerOpacity) {
      const style = getComputedStyle(element);
      if (style.display === "none" || style.visibility === "hidden") return;
      const [turn, opacity] = [outerTurn + turnOf(style), outerOpacity * +style.opacity];
      const place = element.getBoundingClientRect();
      const [width, height] = Math.round(turn) % 180 ? [style.width, style.height].map(parseFloat) : [place.width, place.height];
      const box = { x: -width / 2, y: -height / 2, width, height };
      const marks = paintOf(style, box);
      if (element instanceof SVGSVGElement) {
        const inset = parseFloat(style.paddingLeft);
        const drawing = styled(element);
        for (const [name, length] of Object.entries(box)) drawing.setAttribute(name, (length + (name.length > 1 ? -2 : 1) * inset).toFixed(2));
        drawing.setAttribute("overflow", "visible");
        return put([...marks, drawing], place, turn, opacity);
      }
      put(marks, place, turn, opacity);
      for (const child of element.childNodes) {
        if (child instanceof Element) visit(child, turn, opacity);
        if (!(child instanceof Text) || !child.data.trim()) continue;
        const { color, fontFamily, fontSize, fontWeight, writingMode } = style;
        for (const [words, line] of linesOf(child)) {
          const text = shape("text", { y: 0.34 * parseFloat(fontSize), fill: color, "text-anchor": "middle", "font-family": fontFamily, "font-size": fontSize, "font-weight": fontWeight });
          text.append(words);
          put([text], line, turn + (writingMode === "vertical-rl" ? 90 : 0), opacity);
        }
      }
    }
    visit(figure, 0, 1);
    const [left, top] = [Math.min(...inked.map(({ left }) => left)) - MARGIN, Math.min(...inked.map(({ top }) => top)) - MARGIN];
    const [width, height] = [Math.max(...inked.map(({ right }) => right)) - left, Math.max(...inked.map(({ bottom }) => bottom)) - top].map((side) => Math.ceil(side + MARGIN));
    for (const [name, value] of Object.entries({ width, height, viewBox: `${left} ${top} ${width} ${height}` })) file.setAttribute(name, String(value));
    file.prepend(shape("rect", { x: left, y: top, width, height, fill: "#fff" }));
    return file;
  }

  window.parlourFigures = {
    ofFigure(figure, credit) {
      figure.classList.add("on-paper");
      for (const animation of figure.getAnimations({ subtree: true })) animation.finish();
      const file = trace(figure);
      figure.classList.remove("on-paper");
      if (file.querySelector("use[href^='#picture']")) file.appendChild(shape("desc", {})).append(credit);
      file.insertBefore(shape("title", {}), file.firstChild).append(figure.getAttribute("data-figure") ?? "");
      return [selfContained(file), Number(file.getAttribute("width")), Number(file.getAttribute("height"))];
    },

    ofSheet(sheet, across, down) {
      const file = styled(sheet);
      file.setAttribute("width", String(across));
      file.setAttribute("height", String(down));
      return selfContained(file);
    },
  };
})();
