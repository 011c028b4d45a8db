import { carded } from "./cards.js";
import { button, element } from "./dom.js";
import { Pictures } from "./pictures.js";

const NO_REPLY = "The assistant gave no reply. You can try again.";
const bubble = (kind, ...content) => element("p", { class: `message ${kind}`, dir: "auto" }, ...content);
const speaker = (who) => element("span", { class: "unseen" }, `${who}: `);

/** The messages so far. A screen reader hears each new one, but not those that are put back after a reload. */
export class Transcript {
  node = element("div", { class: "log", role: "log", "aria-label": "Conversation" });
  alts;
  #problem;

  /** Where a chat `isReal`, its cards offer to remember the guest. */
  constructor({ isReal }) {
    this.isReal = isReal;
  }

  redraw(draw) {
    this.node.setAttribute("aria-live", "off");
    this.node.replaceChildren();
    draw();
    setTimeout(() => this.node.removeAttribute("aria-live"), 500);
  }

  guest(text) {
    return this.#add("from-guest", speaker("You"), bubble("guest", text));
  }

  bot(messages, reactions = "") {
    if (!messages.length) return this.#add("from-bot", bubble("unanswered", NO_REPLY));
    const pictures = new Pictures(this.alts);
    const words = (text) => bubble("bot", text);
    const plain = (message) => [...(message.text ? [bubble("bot", ...pictures.linked(message))] : []), ...pictures.shown(message)];
    const shown = messages.flatMap((message) => carded(message, words, this.isReal) ?? plain(message));
    return this.#add("from-bot", speaker("Assistant"), ...shown, reactions);
  }

  /** It stays until `forgive`. `retry` is a label and what its button does. */
  complain(text, [label, action] = []) {
    this.forgive();
    this.#problem = this.#add("trouble", bubble("problem", text), label ? button(label, action, "danger") : "");
  }

  forgive() {
    this.#problem?.remove();
  }

  #add(kind, ...content) {
    return this.node.appendChild(element("div", { class: `turn ${kind}` }, ...content));
  }
}
