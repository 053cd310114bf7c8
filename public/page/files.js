// Reading images and saving files, for the bundles that do. The other side is src/ui/platform/files.rs.
(() => {
  /** An image's longest side, in pixels: sharp on a printed card. */
  const IMAGE_SIDE = 420;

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

    save(name, parts) {
      const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
})();
