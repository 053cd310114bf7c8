// The browser's slow services, for the part that reads files and computes π. Callbacks cost far less wasm than futures.
(() => {
  /** An image's longest side, in pixels: sharp on a printed card. */
  const IMAGE_SIDE = 420;
  /** @type {Promise<void> | undefined} */
  let pictures;
  /** @type {() => void} */
  let arrive;

  async function addPictures() {
    document.body.append(Object.assign(document.createElement("div"), { hidden: true, innerHTML: await window.parlour.text("symbols.svg") }));
    arrive();
  }

  /** Only pixels are kept, so nothing in an SVG can run. @type {(file: File) => Promise<string>} */
  async function pixelsOf(file) {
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
  }

  window.parlourTables = {
    picturesArrived: new Promise((resolve) => (arrive = resolve)),
    loadPictures(done) {
      pictures ??= addPictures();
      pictures.then(
        () => done(true),
        () => {
          pictures = undefined;
          done(false);
        },
      );
    },

    readBytes: (file, done) => void file.arrayBuffer().then((buffer) => done(new Uint8Array(buffer)), () => done(undefined)),
    readImage: (file, done) => void pixelsOf(file).then(done, () => done(undefined)),

    save(name, parts) {
      const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    computePi(count, hear) {
      /** @type {Worker | undefined} */
      let worker;
      let stopped = false;
      const stop = () => {
        stopped = true;
        worker?.terminate();
      };
      /** Ending the worker gives its memory back. @type {(result: Uint8Array | string) => void} */
      const finish = (result) => {
        if (stopped) return;
        stop();
        hear(result);
      };
      const cannotStart = () => finish("The fast engine could not start here.");
      window.parlour.piWorker().then((started) => {
        worker = started;
        if (stopped) return stop();
        started.onerror = (event) => {
          event.preventDefault();
          cannotStart();
        };
        started.onmessage = ({ data }) => {
          if (data.ready) started.postMessage(count);
          else if (!data.percent) finish(data.digits ?? data.failure);
          else if (!stopped) hear(data.percent);
        };
      }, cannotStart);
      return stop;
    },
  };
})();
