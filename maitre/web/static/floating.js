import { element, icon, iconButton } from "./dom.js";

const FILLS_THE_SCREEN = matchMedia("(max-width: 520px), (max-height: 480px)");

/** A button in the corner of a page, and the dialog that it opens. */
export class Floating {
  dialog = element("dialog", { class: "panel", "aria-label": "Book a table or ask us" });
  closer = iconButton("close", "Close the chat", () => this.dialog.close());
  launcher = element("button", { type: "button", class: "launcher primary", "aria-haspopup": "dialog" }, icon("chat"), "Book a table");

  constructor({ onOpen, onClose }) {
    this.launcher.onclick = (event) => {
      this.launcher.hidden = true;
      // Where it covers the page, the page must be out of a keyboard's and a screen reader's reach too.
      if (FILLS_THE_SCREEN.matches) this.dialog.showModal();
      else this.dialog.show();
      this.#fit();
      onOpen(event.pointerType === "touch");
    };
    this.dialog.onclose = () => {
      this.launcher.hidden = false;
      this.launcher.focus({ preventScroll: true });
      onClose();
    };
    this.dialog.addEventListener("keydown", (event) => event.key === "Escape" && this.dialog.close());
    for (const change of ["resize", "scroll"]) visualViewport.addEventListener(change, () => this.#fit());
  }

  /** A phone's keyboard covers the page without making it smaller. */
  #fit() {
    const { height, offsetTop, scale } = visualViewport;
    this.dialog.style.setProperty("--seen", scale > 1.01 ? "100dvh" : `${height}px`);
    this.dialog.style.setProperty("--above", scale > 1.01 ? "0px" : `${offsetTop}px`);
  }
}
