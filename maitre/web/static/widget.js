import { Chat } from "./chat.js";
import { button, element } from "./dom.js";
import { Feedback } from "./feedback.js";

/** <maitre-chat>: the conversation, a box to type in, and a Finish button that asks for feedback. */
class MaitreChat extends HTMLElement {
  #chat = new Chat();
  #log = element("div", { class: "log", role: "log", "aria-label": "Conversation" });
  #choices = element("div", { class: "choices" });
  #typing = element("div", { class: "message bot typing", role: "status", "aria-label": "The assistant is typing", hidden: "" });
  #input = element("input", { "aria-label": "Your message", placeholder: "Type a message", autocomplete: "off" });
  #send = element("button", { class: "primary" }, "Send");
  #scroll = element("div", { class: "scroll" }, this.#log, this.#typing, this.#choices);
  #feedback;
  #lastReply;

  connectedCallback() {
    if (this.shadowRoot) return;
    this.#typing.append(element("span"), element("span"), element("span"));
    const onsubmit = (event) => {
      event.preventDefault();
      const text = this.#input.value.trim();
      if (!text || this.#send.disabled) return;
      this.#input.value = "";
      this.#say(text);
    };
    this.attachShadow({ mode: "open" }).append(
      element("link", { rel: "stylesheet", href: new URL("widget.css", import.meta.url), onload: () => this.#reveal() }),
      element("header", {}, element("h2", {}, "Book a table or ask us"), button("Finish", () => this.#finish())),
      this.#scroll,
      element("form", { class: "composer", onsubmit }, this.#input, this.#send),
      element("p", { class: "notice" }, "This is an automated assistant. Chats are stored to improve it."),
    );
    this.#load();
  }

  async #load() {
    this.#log.replaceChildren();
    this.#feedback?.node.remove();
    this.#lastReply = null;
    this.#wait(true);
    let settings, turns;
    try {
      [settings, turns] = await Promise.all([this.#chat.settings(), this.#chat.turns()]);
    } catch (refusal) {
      this.#typing.hidden = true;
      return this.#complain(refusal.message, "Try again", () => this.#load());
    }
    this.#input.maxLength = settings.most_characters;
    this.#feedback = new Feedback(this.#chat, settings, {
      onShow: (card) => this.#reveal(card),
      onNewChat: () => this.#startAgain(),
    });
    this.#scroll.append(this.#feedback.node);
    this.#wait(false);
    this.#show([settings.greeting]);
    for (const turn of turns) {
      this.#bubble("guest", turn.text);
      this.#show(turn.messages);
    }
    this.#lastReply = turns.at(-1);
    this.#feedback.show();
    // The page was left before this message's reply came. Its id keeps it from being taken twice.
    const { pending } = this.#chat.memory;
    if (!pending) return;
    if (this.#lastReply?.message_id === pending.message_id) return this.#settle(this.#lastReply);
    this.#bubble("guest", pending.text);
    this.#deliver(pending);
  }

  #startAgain() {
    this.#chat.forget();
    this.#load();
    this.#input.focus();
  }

  #say(text) {
    const message = { text, message_id: crypto.getRandomValues(new Uint32Array(4)).join("-") };
    this.#chat.remember({ pending: message });
    this.#feedback.close();
    this.#bubble("guest", text);
    this.#deliver(message);
  }

  async #deliver(message) {
    this.#wait(true);
    try {
      const reply = await this.#chat.send(message);
      this.#wait(false);
      this.#show(reply.messages);
      this.#settle(reply);
    } catch (refusal) {
      this.#wait(false);
      if (refusal.status === 401) this.#complain("This chat is no longer open.", "Start a new chat", () => this.#startAgain());
      else this.#complain(refusal.message, "Send again", () => this.#deliver(message));
    }
  }

  #settle(reply) {
    this.#lastReply = reply;
    this.#chat.remember({ pending: null });
    if (reply.task_ended) this.#feedback.prompt({ byGuest: false, midTask: false });
  }

  #finish() {
    if (this.#send.disabled) return;
    if (this.#lastReply) return this.#feedback.prompt({ byGuest: true, midTask: Boolean(this.#lastReply.expects) });
    this.#bubble("bot", "There's nothing to finish yet. Send a message first, and then you can rate the chat.");
  }

  #wait(waiting) {
    this.#send.disabled = waiting;
    this.#typing.hidden = !waiting;
    if (waiting) this.#choices.replaceChildren();
    this.#reveal();
  }

  #show(messages) {
    for (const { text, image } of messages) this.#bubble("bot", text, ...(image ? [element("img", { src: image, alt: "" })] : []));
    const offered = messages.flatMap((message) => message.buttons ?? []);
    this.#offer(offered.map(({ title, payload }) => [title, () => this.#say(payload)]));
  }

  #complain(text, label, action) {
    this.#bubble("bot problem", text);
    this.#offer([[label, action]]);
  }

  #offer(choices) {
    const tap = (action) => (event) => {
      // The button is about to go. From a keyboard, focus needs somewhere to land; on a phone, no keyboard should open.
      if (event.pointerType !== "touch") this.#input.focus();
      action();
    };
    this.#choices.replaceChildren(...choices.map(([label, action]) => button(label, tap(action))));
    this.#reveal();
  }

  #bubble(kind, ...content) {
    this.#log.append(element("p", { class: `message ${kind}` }, ...content));
    this.#reveal();
  }

  /** Scroll to the end, or to the top of a card that is taller than the view. */
  #reveal(card = this.#scroll.querySelector(".card")) {
    this.#scroll.scrollTop = card ? card.offsetTop - 8 : this.#scroll.scrollHeight;
  }
}

customElements.define("maitre-chat", MaitreChat);
