import { icon, iconButton } from "./dom.js";
import { keep, recall } from "./storage.js";

const TROUBLES = {
  "not-allowed": "This site may not use the microphone. Allow it in your browser, or type instead.",
  "audio-capture": "No microphone was found. Please type instead.",
  "no-speech": "I heard nothing. Try again, or type instead.",
};

const english = () => navigator.languages.find((language) => language.startsWith("en")) ?? "en-GB";

/** The button that listens. `node` is null where the browser can't. */
export class Microphone {
  #recognition;

  constructor({ onStart, onWords, onHeard, onTrouble }) {
    Object.assign(this, { onStart, onWords, onHeard, onTrouble });
    this.Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
    this.node = this.Recognition ? iconButton("microphone", "Speak", () => (this.#recognition ? this.#recognition.stop() : this.#listen())) : null;
    this.node?.setAttribute("aria-pressed", false);
  }

  abort() {
    this.#recognition?.abort();
  }

  #listen() {
    const recognition = Object.assign(new this.Recognition(), { lang: english(), interimResults: true });
    recognition.onresult = ({ results }) => {
      const best = Array.from(results, (result) => result[0]);
      const text = best.map(({ transcript }) => transcript).join("").trim();
      this.onWords(text);
      if (!text || !results[results.length - 1].isFinal) return;
      recognition.onresult = null;
      // A recogniser that has no confidence to give gives 0.
      const confidence = Math.min(1, ...best.map((one) => one.confidence)) || null;
      this.onHeard(text, { spoken: true, speech_confidence: confidence });
    };
    recognition.onerror = ({ error }) => error === "aborted" || this.onTrouble(TROUBLES[error] ?? "Speech isn't working here. Please type instead.");
    recognition.onend = () => this.#hold(null);
    this.#hold(recognition);
    this.onStart();
    recognition.start();
  }

  #hold(recognition) {
    this.#recognition = recognition;
    this.node.setAttribute("aria-pressed", Boolean(recognition));
  }
}

/** The button that has replies read aloud. It is off until the guest asks, and `node` is null where the browser can't. */
export class Voice {
  #on = Boolean(recall("aloud"));
  #latest = [];

  constructor() {
    this.node = window.speechSynthesis ? iconButton("silent", "Read replies aloud", () => this.#toggle()) : null;
    if (this.node) this.#draw();
  }

  read(messages, { now = true } = {}) {
    this.#latest = messages;
    if (!this.#on || !this.node || !now) return;
    this.hush();
    for (const { text, card } of messages) {
      const spelt = card?.reference ? text.replaceAll(card.reference, [...card.reference].join(" ")) : text;
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(spelt), { lang: english() }));
    }
  }

  hush() {
    if (this.#on && this.node) speechSynthesis.cancel();
  }

  #toggle() {
    this.hush();
    this.#on = !this.#on;
    keep("aloud", this.#on || null);
    this.#draw();
    this.read(this.#latest);
  }

  #draw() {
    this.node.setAttribute("aria-pressed", this.#on);
    this.node.replaceChildren(icon(this.#on ? "speaker" : "silent"));
  }
}
