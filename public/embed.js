// <parlour-demo page="hummer/game" n="6">: a frame that loads when near, fits its content and follows the page's theme and language.
(() => {
  if (customElements.get("parlour-demo")) return;
  const app = new URL("index.html", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const NOT_PARAMETERS = /^(page|title|height|id|class|style|hidden|lang|data-.*|aria-.*)$/;
  /** The `site` program fills these in. */
  const SPOKEN = "LANGUAGES".split(" ");
  /** A browser prints without waiting for anything to load, so frames that are far off load after this long. */
  const SETTLED_MS = 2500;
  /** The width of a printed page, in pixels. */
  const PAPER = 680;
  // The text's colour is inherited, so the transition ends whenever the page changes its theme, by whatever means.
  const STYLE = `:host{display:block;break-inside:avoid}:host([hidden]){display:none}div{transition:color 1ms}
    ::slotted(iframe){display:block;width:100%;border:0;border-radius:12px}a{display:none}
    @media print{div{height:var(--height);overflow:clip}::slotted(iframe){width:var(--width,100%);scale:var(--scale);transform-origin:0 0}.waiting{min-height:0!important}.waiting a{display:block}}`;

  class Demo extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });
    #frame = document.createElement("iframe");
    #address = "";
    #nearness = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#load(), { rootMargin: "400px" });
    #changes = new MutationObserver(() => this.#address && this.#load());
    #settling = 0;
    /** A trick that is written inside the element, which the frame then replaces. */
    #script = "";
    /** Paper gets a link in place of a frame that has not loaded. */
    #link = () => Object.assign(this.#holder().firstChild ?? {}, { href: this.#wanted(), textContent: `${this.title} ${this.#wanted()}` });

    constructor() {
      super();
      this.#root.innerHTML = `<style>${STYLE}</style><div class="waiting"><a></a><slot></slot></div>`;
      this.#root.addEventListener("transitionend", () => this.#tell());
    }

    connectedCallback() {
      this.#holder().style.minHeight = `${Number(this.getAttribute("height")) || 500}px`;
      addEventListener("beforeprint", this.#link);
      this.#nearness.observe(this);
      this.#changes.observe(this, { attributes: true });
      this.#changes.observe(document.documentElement, { attributeFilter: ["lang"] });
      this.#settling = setTimeout(() => this.#load(), SETTLED_MS);
      addEventListener("message", this);
    }

    disconnectedCallback() {
      this.#nearness.disconnect();
      this.#changes.disconnect();
      clearTimeout(this.#settling);
      removeEventListener("beforeprint", this.#link);
      removeEventListener("message", this);
    }

    /** @param {MessageEvent} message */
    handleEvent({ source, origin, data }) {
      if (source !== this.#frame.contentWindow || origin !== app.origin) return;
      if (data?.subject === "parlour.ready") this.#tell();
      if (data?.subject === "parlour.result") this.dispatchEvent(new CustomEvent(data.subject, { detail: data, bubbles: true, composed: true }));
      if (data?.subject === "lti.frameResize" && data.height > 0) {
        this.#frame.height = data.height;
        // On paper the frame keeps the width that it was laid out for, and shrinks to fit.
        const [holder, width] = [this.#holder(), this.#frame.offsetWidth || PAPER];
        const scale = Math.min(1, PAPER / width);
        holder.className = "";
        holder.style.cssText = `--width:${width}px;--scale:${scale};--height:${scale * data.height}px`;
      }
    }

    #holder() {
      return /** @type {HTMLElement} */ (this.#root.lastChild);
    }

    #page() {
      return (this.getAttribute("page") ?? "").replace(/^\//, "");
    }

    #wanted() {
      const query = new URLSearchParams({ embed: "1" });
      if (!this.contains(this.#frame) && this.#page().startsWith("trick/")) this.#script = this.textContent?.trim() ?? "";
      if (this.#script) query.set("script", this.#script);
      for (const { name, value } of this.attributes) if (!NOT_PARAMETERS.test(name)) query.set(name, value);
      const [language] = (this.closest("[lang]")?.getAttribute("lang") ?? "").toLowerCase().split(/[-_]/);
      if (SPOKEN.includes(language)) query.set("lang", language);
      return `${app}#/${this.#page()}?${query}`;
    }

    #load() {
      if (this.#wanted() === this.#address) return;
      this.#address = this.#wanted();
      // A new frame, since sending the old one elsewhere would add to the page's history.
      this.#frame = Object.assign(document.createElement("iframe"), {
        src: this.#address,
        title: this.title || `Parlour: ${this.#page()}`,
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
