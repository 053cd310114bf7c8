// Reading images and saving files, for the bundles that do. The other side is src/ui/platform/files.rs.
(() => {
  /** An image's longest side, in pixels: sharp on a printed card. */
  const IMAGE_SIDE = 420;

  window.parlourFiles = {
    // Only pixels are kept, so nothing in an SVG can run.
    async readImage(file) {
      const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
      try {
        await image.decode();
        const [width, height] = [image.naturalWidth || IMAGE_SIDE, image.naturalHeight || IMAGE_SIDE];
        // The canvas is the square around the circle that just holds the image.
        const scale = IMAGE_SIDE / Math.max(width, height);
        const side = Math.ceil(Math.hypot(width, height) * scale);
        const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
        canvas.getContext("2d")?.drawImage(image, (side - width * scale) / 2, (side - height * scale) / 2, width * scale, height * scale);
        return canvas.toDataURL();
      } finally {
        URL.revokeObjectURL(image.src);
      }
    },

    save(name, parts) {
      const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
})();
