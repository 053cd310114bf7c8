// Reading images, drawing sheets and saving files, for the bundles that do. The other side is src/ui/platform/files.rs.
(() => {
  /** An image's longest side, in pixels: sharp on a printed card. */
  const IMAGE_SIDE = 420;

  const DOTS_A_MM = 300 / 25.4;

  /** A sheet as a file, with the pictures and the lettering that it takes from the page. @type {(sheet: Element, across: number, down: number) => Blob} */
  function standingAlone(sheet, across, down) {
    const copy = /** @type {SVGElement} */ (sheet.cloneNode(true));
    copy.setAttribute("width", String(across));
    copy.setAttribute("height", String(down));
    const used = new Set([...sheet.querySelectorAll("use")].map((use) => use.href.baseVal));
    const defs = copy.appendChild(document.createElementNS(copy.namespaceURI, "defs"));
    for (const href of used) defs.append(document.querySelector(href)?.cloneNode(true) ?? "");
    const word = sheet.querySelector(".word");
    if (word) {
      const { fontFamily, fontWeight, textAnchor } = getComputedStyle(word);
      for (const each of copy.querySelectorAll("g.word")) Object.assign(/** @type {SVGElement} */ (each).style, { fontFamily, fontWeight, textAnchor });
    }
    return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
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
      const image = Object.assign(new Image(), { src: URL.createObjectURL(standingAlone(sheet, across, down)) });
      try {
        await image.decode();
        const canvas = Object.assign(document.createElement("canvas"), { width: across, height: down });
        const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        pen.fillStyle = "#fff";
        pen.fillRect(0, 0, across, down);
        pen.drawImage(image, 0, 0, across, down);
        const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
        // Safari counts a canvas against its limit until it is emptied.
        canvas.width = 0;
        return [await jpeg.arrayBuffer(), across, down, width, height];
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
