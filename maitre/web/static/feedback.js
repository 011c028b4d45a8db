import { button, element } from "./dom.js";

/** The rating and the questionnaire. The stage is remembered, so a reload goes on where the guest was. */
export class Feedback {
  node = element("div");
  #saving = Promise.resolve();

  constructor(chat, settings, { onShow, onNewChat }) {
    Object.assign(this, { chat, settings, onShow, onNewChat });
  }

  /** A finished task prompts once. Finish always opens whatever the guest has not yet answered. */
  prompt({ byGuest, midTask }) {
    const { stage, prompted, rated, surveyed } = this.chat.memory;
    if (prompted && !byGuest) return;
    this.chat.remember({ prompted: true, midTask });
    this.#go(stage === "form" ? stage : !rated ? "rating" : !surveyed ? "offer" : "thanks", byGuest);
  }

  /** The guest has gone back to chatting. */
  close() {
    this.#go(null);
  }

  show(focus = false) {
    const { stage, midTask } = this.chat.memory;
    if (!stage) return this.node.replaceChildren();
    const stages = { rating: this.#rating, offer: this.#offer, form: this.#form, thanks: this.#thanks };
    const [title, ...body] = stages[stage].call(this);
    const heading = element("h3", { tabindex: -1 }, title);
    const unbooked = midTask ? [element("p", { class: "warning" }, "Your table isn't booked yet.")] : [];
    this.problem = element("p", { class: "warning", role: "alert" });
    const card = element("section", { class: "card", "aria-label": "Feedback" }, heading, ...unbooked, ...body, this.problem);
    this.node.replaceChildren(card);
    if (focus) heading.focus({ preventScroll: true });
    this.onShow(card);
  }

  #go(stage, focus = true) {
    this.chat.remember({ stage });
    this.show(focus);
  }

  /** Saves go out one at a time, so that a slow early one can't arrive after a later one. */
  #save(form, answers, finished = true) {
    const saved = this.#saving.then(() => this.chat.answer(form.instrument, answers, finished));
    this.#saving = saved.catch(() => {});
    return saved;
  }

  async #submit(form, answers, memory, next) {
    try {
      await this.#save(form, answers);
    } catch (refusal) {
      this.problem.textContent = `That wasn't saved. ${refusal.message}`;
      return;
    }
    this.chat.remember(memory);
    this.#go(next);
  }

  #decline(form, next) {
    const onclick = () => {
      this.#save(form, form.items.map(() => null));
      this.#go(next);
    };
    return button("No thanks", onclick, "quiet");
  }

  #rating() {
    const { rating } = this.settings;
    const next = this.chat.memory.surveyed ? "thanks" : "offer";
    const taps = rating.labels.map((label, i) => button(label, () => this.#submit(rating, [i + 1], { rated: true }, next)));
    const decline = element("div", { class: "choices" }, this.#decline(rating, next));
    return [rating.items[0], element("div", { class: "scale" }, ...taps), decline];
  }

  #offer() {
    const { questionnaire } = this.settings;
    const accept = button("Answer them", () => this.#go("form"), "primary");
    return [
      "Could you tell us a little more?",
      element("p", {}, `There are ${questionnaire.items.length} quick statements to agree or disagree with.`),
      element("div", { class: "choices" }, accept, this.#decline(questionnaire, "thanks")),
    ];
  }

  #form() {
    const { questionnaire } = this.settings;
    const answers = questionnaire.items.map((_, i) => this.chat.memory.answers?.[i] ?? null);
    const fields = questionnaire.items.map((item, i) => {
      const options = questionnaire.labels.map((label, point) => {
        const radio = element("input", { type: "radio", name: `item-${i}`, value: point + 1 });
        radio.checked = answers[i] === point + 1;
        radio.onchange = () => {
          answers[i] = point + 1;
          fields[i].classList.remove("missing");
          this.chat.remember({ answers });
          this.#save(questionnaire, [...answers], false);
        };
        return element("label", {}, radio, label);
      });
      return element("fieldset", {}, element("legend", {}, `${i + 1}. ${item}`), element("div", { class: "scale" }, ...options));
    });
    const send = () => {
      const missing = fields.filter((_, i) => answers[i] === null);
      if (!missing.length) return this.#submit(questionnaire, answers, { surveyed: true }, "thanks");
      missing.forEach((field) => field.classList.add("missing"));
      this.problem.textContent = `Please answer every statement (${missing.length} to go).`;
      missing[0].scrollIntoView({ block: "nearest" });
      missing[0].querySelector("input").focus();
    };
    const buttons = [button("Send answers", send, "primary"), this.#decline(questionnaire, "thanks")];
    return ["How far do you agree?", ...fields, element("div", { class: "choices" }, ...buttons)];
  }

  #thanks() {
    const { rated, surveyed } = this.chat.memory;
    return [
      rated || surveyed ? "Thank you for your feedback." : "Thank you for chatting.",
      element("div", { class: "choices" }, button("Start a new chat", this.onNewChat)),
    ];
  }
}
