// Reading images, painting drawings and saving files. The other side is src/ui/platform/files.rs.
(() => {
  /** An image's longest side, in pixels: sharp on a printed card. */
  const IMAGE_SIDE = 420;

  const DOTS_A_MM = 300 / 25.4;

  /** A saved figure's longer side, in pixels: enough for a slide. */
  const FIGURE_SIDE = 2400;

  /** @type {(drawing: Blob, across: number, down: number, type: string) => Promise<Blob>} */
  async function painted(drawing, across, down, type) {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(drawing) });
    try {
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width: across, height: down });
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      pen.fillStyle = "#fff";
      pen.fillRect(0, 0, across, down);
      pen.drawImage(image, 0, 0, across, down);
      const pixels = await new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(type))), type, 0.9));
      // Safari counts a canvas against its limit until it is emptied.
      canvas.width = 0;
      return pixels;
    } finally {
      URL.revokeObjectURL(image.src);
    }
  }

  let reading = 0;
  // An image that is still being read is not on the device yet.
  addEventListener("beforeunload", (event) => reading && event.preventDefault());

  /** Firefox may not draw an SVG that has only a viewBox. @type {(file: File) => Promise<Blob>} */
  async function withSize(file) {
    if (file.type !== "image/svg+xml") return file;
    // It is handled as text, so that nothing in it ever becomes part of a document of ours.
    const text = await file.text();
    const [root = ""] = /<svg\s[^>]*>/.exec(text) ?? [];
    const [, , width, height] = /\sviewBox=["']([^"']*)/.exec(root)?.[1].trim().split(/[\s,]+/).map(Number) ?? [];
    if (!width || !height || /\s(width|height)=/.test(root)) return file;
    const sized = `<svg width="${IMAGE_SIDE}" height="${(IMAGE_SIDE * height) / width}"${root.slice("<svg".length)}`;
    return new Blob([text.replace(root, () => sized)], { type: file.type });
  }

  window.parlourFiles = {
    // Only pixels are kept, so nothing in an SVG can run.
    async readImage(file) {
      const image = new Image();
      reading++;
      try {
        image.src = URL.createObjectURL(await withSize(file));
        await image.decode();
        const [width, height] = [image.naturalWidth || IMAGE_SIDE, image.naturalHeight || IMAGE_SIDE];
        // The canvas is the square around the circle that just holds the image.
        const scale = IMAGE_SIDE / Math.max(width, height);
        const side = Math.ceil(Math.hypot(width, height) * scale);
        const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
        canvas.getContext("2d")?.drawImage(image, (side - width * scale) / 2, (side - height * scale) / 2, width * scale, height * scale);
        return canvas.toDataURL();
      } finally {
        reading--;
        URL.revokeObjectURL(image.src);
      }
    },

    async photograph(sheet) {
      const [width, height] = ["width", "height"].map((side) => parseFloat(sheet.getAttribute(side) ?? ""));
      const [across, down] = [width, height].map((mm) => Math.round(mm * DOTS_A_MM));
      const jpeg = await painted(window.parlourFigures.ofSheet(sheet, across, down), across, down, "image/jpeg");
      return [await jpeg.arrayBuffer(), across, down, width, height];
    },

    async saveFigure(figure, name, credit) {
      const [drawing, width, height] = window.parlourFigures.ofFigure(figure, credit);
      const [across, down] = [width, height].map((side) => Math.round((side * FIGURE_SIDE) / Math.max(width, height)));
      window.parlourFiles.save(name, [name.endsWith(".png") ? await painted(drawing, across, down, "image/png") : drawing]);
    },

    save(name, parts) {
      const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
})();
