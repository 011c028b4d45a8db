import { element, icon } from "./dom.js";
import { Microphone } from "./speech.js";

// With these, a phone offers the guest's own details.
const HINTS = { name: { autocomplete: "name", placeholder: "Your name" }, phone: { autocomplete: "tel", placeholder: "Your phone number" } };

/** The box to type or speak in. */
export class Composer {
  input = element("input", { "aria-label": "Your message", enterkeyhint: "send", dir: "auto" });
  #send = element("button", { class: "primary square", "aria-label": "Send" }, icon("send"));
  #status = element("p", { class: "status error", role: "status" });
  #speech = {};

  constructor({ onMessage, onListen }) {
    const submit = () => {
      const text = this.input.value.trim();
      if (!text || this.waiting) return;
      const speech = this.#speech;
      [this.input.value, this.#speech] = ["", {}];
      this.microphone.abort();
      onMessage(text, speech);
    };
    this.microphone = new Microphone({
      onStart: () => {
        this.#status.textContent = "";
        onListen();
      },
      onWords: (text) => ([this.input.value, this.#speech] = [text.slice(0, this.input.maxLength), { spoken: true }]),
      onHeard: (text, speech) => {
        this.#speech = speech;
        submit();
      },
      onTrouble: (text) => (this.#status.textContent = text),
    });
    this.input.oninput = () => (this.#speech = {});
    const onsubmit = (event) => {
      event.preventDefault();
      if (this.#send.matches(":focus")) this.input.focus();
      submit();
    };
    this.node = element("div", {}, this.#status, element("form", { class: "composer", onsubmit }, this.input, this.microphone.node ?? "", this.#send));
    this.expect(null);
  }

  get waiting() {
    return this.#send.disabled;
  }

  set waiting(waiting) {
    this.#send.disabled = waiting;
    if (waiting) this.#status.textContent = "";
  }

  /** Give back a message that wasn't taken, and say why. */
  giveBack(text, reason) {
    this.input.value ||= text;
    this.#status.textContent = reason;
  }

  expect(slot) {
    Object.assign(this.input, HINTS[slot] ?? { autocomplete: "off", placeholder: "Type a message" });
  }
}
