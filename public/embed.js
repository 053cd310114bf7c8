// <parlour-demo page="hummer/game" n="6">: a frame that loads when near, fits its content and follows the page's theme.
(() => {
  if (customElements.get("parlour-demo")) return;
  const app = new URL("index.html", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const NOT_PARAMETERS = /^(page|title|height|id|class|style|hidden|lang|data-.*|aria-.*)$/;

  class Demo extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });
    #frame = document.createElement("iframe");
    #address = "";
    #nearness = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#load(), { rootMargin: "400px" });

    constructor() {
      super();
      // The text's colour is inherited, so this transition ends whenever the page changes its theme, by whatever means.
      this.#root.innerHTML = "<style>:host{display:block}:host([hidden]){display:none}div{transition:color 1ms}::slotted(iframe){display:block;width:100%;border:0;border-radius:12px}</style><div><slot></slot></div>";
      this.#root.addEventListener("transitionend", () => this.#tell());
      new MutationObserver(() => this.#address && this.#load()).observe(this, { attributes: true });
    }

    connectedCallback() {
      this.#holder().style.minHeight = `${Number(this.getAttribute("height")) || 500}px`;
      this.#nearness.observe(this);
      addEventListener("message", this);
    }

    disconnectedCallback() {
      this.#nearness.disconnect();
      removeEventListener("message", this);
    }

    /** @param {MessageEvent} message */
    handleEvent({ source, origin, data }) {
      if (source !== this.#frame.contentWindow || origin !== app.origin) return;
      if (data?.subject === "parlour.ready") this.#tell();
      if (data?.subject === "lti.frameResize" && data.height > 0) {
        this.#frame.height = data.height;
        this.#holder().style.minHeight = "";
      }
    }

    #holder() {
      return /** @type {HTMLElement} */ (this.#root.lastChild);
    }

    #load() {
      const query = new URLSearchParams({ embed: "1" });
      for (const { name, value } of this.attributes) if (!NOT_PARAMETERS.test(name)) query.set(name, value);
      const page = (this.getAttribute("page") ?? "").replace(/^\//, "");
      const address = `${app}#/${page}?${query}`;
      if (address === this.#address) return;
      this.#address = address;
      // A new frame, since sending the old one elsewhere would add to the page's history.
      this.#frame = Object.assign(document.createElement("iframe"), {
        src: address,
        title: this.title || `Parlour: ${page}`,
        height: this.#holder().offsetHeight,
        allow: "screen-wake-lock; clipboard-write; fullscreen",
      });
      this.replaceChildren(this.#frame);
    }

    #tell() {
      const { color } = getComputedStyle(this);
      const [first, second, third] = (color.replace(/color\(\S+/, "").match(/[\d.]+/g) ?? []).map(Number);
      // rgb() runs to 255 and lab() to 100; oklch() and color() start with a figure up to 1.
      const lightness = color.startsWith("rgb") ? (first + second + third) / 765 : first / (color.startsWith("l") ? 100 : 1);
      const theme = this.getAttribute("theme")?.toLowerCase().replace("auto", "") || (lightness > 0.55 ? "dark" : "light");
      this.#frame.contentWindow?.postMessage({ subject: "parlour.host", theme, autoSize: true }, "*");
    }
  }

  customElements.define("parlour-demo", Demo);
})();
