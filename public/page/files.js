// Painting drawings and saving files. The other side is src/ui/platform/files.rs.
(() => {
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

  window.parlourFiles = {
    painted,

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
