// <still-picture data-marks> paints white discs and built-in pictures on a canvas. src/ui/spot/still.rs writes the marks.
(() => {
  /** The marks' square is this many units across. */
  const SIDE = 2000;
  /** A picture fills a circle of this radius. */
  const PICTURE_RADIUS = 200;
  /** More would hold up a tap on a slow phone. */
  const MARKS_A_FRAME = 48;

  /** @typedef {[x: number, y: number, radius: number, picture?: number, angle?: number]} Mark */
  /** @typedef {{ path: Path2D, fill: string, rule: CanvasFillRule }} Shape */
  /** @type {WeakMap<Element, Shape[]>} */
  const parsed = new WeakMap();

  /** @type {(picture: Element) => Shape[]} */
  function shapesOf(picture) {
    const shapes =
      parsed.get(picture) ??
      Array.from(picture.querySelectorAll("path"), (shape) => ({
        path: new Path2D(shape.getAttribute("d") ?? ""),
        fill: shape.getAttribute("fill") ?? "",
        rule: /** @type {CanvasFillRule} */ (shape.getAttribute("fill-rule") ?? "nonzero"),
      }));
    parsed.set(picture, shapes);
    return shapes;
  }

  /** @type {(pen: CanvasRenderingContext2D) => void} */
  function paintDisc(pen) {
    Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#b9ad95", lineWidth: 3 });
    pen.beginPath();
    pen.arc(0, 0, PICTURE_RADIUS - 2, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }

  /** @type {(pen: CanvasRenderingContext2D, picture: Element | null) => void} */
  function paintPicture(pen, picture) {
    if (!picture) return;
    const outline = picture.querySelector("[stroke]");
    if (outline) {
      Object.assign(pen, { strokeStyle: outline.getAttribute("stroke"), lineWidth: Number(outline.getAttribute("stroke-width")), miterLimit: 4 });
      for (const { path } of shapesOf(picture)) pen.stroke(path);
    }
    for (const { path, fill, rule } of shapesOf(picture)) {
      pen.fillStyle = fill;
      pen.fill(path, rule);
    }
  }

  /** @type {(canvas: HTMLCanvasElement, marks: Mark[], pixels: number) => Promise<void>} */
  async function paint(canvas, marks, pixels) {
    if (pixels === 0 || pixels === canvas.width) return;
    canvas.width = canvas.height = pixels;
    // This keeps the canvas off the graphics card, which a phone empties when the page is in the background.
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    await window.parlourTables.picturesArrived;
    for (const [at, [x, y, radius, picture, angle = 0]] of marks.entries()) {
      if (at % MARKS_A_FRAME === MARKS_A_FRAME - 1) await new Promise(requestAnimationFrame);
      if (!pen || !canvas.isConnected || canvas.width !== pixels) return;
      const [unit, scale] = [pixels / SIDE, (pixels / SIDE) * (radius / PICTURE_RADIUS)];
      pen.setTransform(scale, 0, 0, scale, x * unit, y * unit);
      pen.rotate((angle * Math.PI) / 180);
      if (picture === undefined) paintDisc(pen);
      else paintPicture(pen, document.getElementById(`picture-${picture}`));
    }
  }

  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const canvas = target.querySelector("canvas");
      if (canvas) paint(canvas, JSON.parse(target.getAttribute("data-marks") ?? "[]"), Math.round(contentRect.width * devicePixelRatio));
    }
  });

  customElements.define(
    "still-picture",
    class extends HTMLElement {
      connectedCallback() {
        this.replaceChildren(Object.assign(document.createElement("canvas"), { width: 1, height: 1 }));
        sizes.observe(this);
      }

      disconnectedCallback() {
        sizes.unobserve(this);
      }
    },
  );
})();
