// The pixels of made decks: the user's images, and cards for paper. The other side is src/ui/platform/cards.rs.
(() => {
  /** An image's longest side, in pixels: sharp on a printed card. */
  const IMAGE_SIDE = 420;
  const DOTS_A_MM = 300 / 25.4;

  /** Firefox may not draw an SVG that has only a viewBox. @type {(file: File) => Promise<Blob>} */
  async function withSize(file) {
    // It is handled as text, so that nothing in it ever becomes part of a document of ours.
    const text = await file.text();
    const [root = ""] = /<svg\s[^>]*>/.exec(text) ?? [];
    const [, , width, height] = /\sviewBox=["']([^"']*)/.exec(root)?.[1].trim().split(/[\s,]+/).map(Number) ?? [];
    if (!width || !height || /\s(width|height)=/.test(root)) return file;
    const sized = `<svg width="${IMAGE_SIDE}" height="${(IMAGE_SIDE * height) / width}"${root.slice("<svg".length)}`;
    return new Blob([text.replace(root, () => sized)], { type: file.type });
  }

  /** A bitmap gives its memory back when it is closed, but cannot be made from an SVG. @type {(file: File) => Promise<ImageBitmap | HTMLImageElement>} */
  async function decoded(file) {
    if (file.type !== "image/svg+xml") return createImageBitmap(file);
    const image = Object.assign(new Image(), { src: URL.createObjectURL(await withSize(file)) });
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
    return image;
  }

  /** @type {(side: number) => CanvasRenderingContext2D} */
  function penFor(side) {
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  }

  /** @type {CanvasRenderingContext2D | undefined} */
  let ruler;

  window.parlourCards = {
    // Only pixels are kept, so nothing in an SVG can run.
    async readImage(file) {
      const image = await decoded(file);
      const [width, height] = [image.width || IMAGE_SIDE, image.height || IMAGE_SIDE];
      // The canvas is the square around the circle that just holds the image.
      const scale = IMAGE_SIDE / Math.max(width, height);
      const side = Math.ceil(Math.hypot(width, height) * scale);
      const pen = Object.assign(penFor(side), { fillStyle: "#fff", imageSmoothingQuality: "high" });
      pen.fillRect(0, 0, side, side);
      pen.drawImage(image, (side - width * scale) / 2, (side - height * scale) / 2, width * scale, height * scale);
      if (image instanceof ImageBitmap) image.close();
      const url = pen.canvas.toDataURL("image/jpeg", 0.9);
      pen.canvas.width = 0;
      return url;
    },

    textWidth(text, font) {
      ruler ??= penFor(1);
      if (ruler.font !== font) ruler.font = font;
      return ruler.measureText(text).width;
    },

    async photograph(drawing, type) {
      const [width, height] = ["width", "height"].map((side) => parseFloat(drawing.getAttribute(side) ?? ""));
      const [across, down] = [width, height].map((mm) => Math.round(mm * DOTS_A_MM));
      const pixels = await window.parlourFiles.painted(window.parlourFigures.ofSheet(drawing, across, down), across, down, type);
      return [await pixels.arrayBuffer(), across, down, width, height];
    },
  };
})();
