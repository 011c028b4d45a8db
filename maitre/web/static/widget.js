import { element } from "./dom.js";
import { Floating } from "./floating.js";
import { Panel } from "./panel.js";
import { ROOT } from "./storage.js";

const STYLES = ["theme.css", "static/controls.css", "static/widget.css"];

/** <maitre-chat>, in the page or `floating` over it. `theme` is light or dark, and otherwise follows the device. */
class MaitreChat extends HTMLElement {
  #root = element("div", { class: "maitre", lang: "en", dir: "ltr", hidden: "" });

  async connectedCallback() {
    if (this.shadowRoot) return this.#float();
    const links = STYLES.map((path) => element("link", { rel: "stylesheet", href: new URL(path, ROOT), crossorigin: "" }));
    const styled = links.map((link) => new Promise((done) => (link.onload = link.onerror = done)));
    this.attachShadow({ mode: "open" }).append(...links, this.#root);
    this.#root.dataset.theme = this.getAttribute("theme") ?? "";
    // The site sees these as keys pressed outside any field, and its shortcuts would take them.
    for (const type of ["keydown", "keypress", "keyup"]) this.#root.addEventListener(type, (event) => event.stopPropagation());
    const panel = this.hasAttribute("floating") ? this.#floatingPanel() : this.#inlinePanel();
    this.addEventListener("maitre-say", ({ detail }) => panel.tap(detail.text, detail.byTouch));
    await Promise.all(styled);
    this.#root.hidden = false;
    this.#float();
    panel.reveal();
  }

  #inlinePanel() {
    const panel = this.#panel();
    this.#root.append(element("section", { class: "panel", "aria-label": this.study ? "Chat" : "Book a table or ask us" }, ...panel.nodes));
    panel.load();
    return panel;
  }

  /** It asks nothing of the server until it is opened. */
  #floatingPanel() {
    let loaded;
    const floating = new Floating({
      onOpen: (byTouch) => {
        loaded ??= panel.load();
        panel.focus(byTouch);
        panel.reveal();
      },
      onClose: () => panel.hush(),
    });
    const panel = this.#panel(floating.closer);
    floating.dialog.append(...panel.nodes);
    this.#root.append(floating.launcher, floating.dialog);
    this.#root.popover = "manual";
    return panel;
  }

  #panel(closer) {
    const onTaskEnded = () => this.dispatchEvent(new Event("maitre-task-ended"));
    return new Panel({ link: this.getAttribute("booking"), study: this.study, closer, onTaskEnded });
  }

  /** In the top layer, no transform, clipping or z-index of the site's can reach it. */
  #float() {
    if (this.#root.popover && !this.#root.hidden && this.isConnected) this.#root.togglePopover?.(true);
  }
}

if (!customElements.get("maitre-chat")) customElements.define("maitre-chat", MaitreChat);
