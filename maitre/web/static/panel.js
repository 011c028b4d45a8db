import { forgetGuest } from "./cards.js";
import { Chat } from "./chat.js";
import { Choices } from "./choices.js";
import { Composer } from "./composer.js";
import { button, element } from "./dom.js";
import { Feedback } from "./feedback.js";
import { reactions } from "./reactions.js";
import { Voice } from "./speech.js";
import { Transcript } from "./transcript.js";

const ABOUT_A_BOOKING = { text: "Hello! I can change or cancel this booking for you, or answer a question." };

/** The conversation, a box to type in, and a Finish button that asks for feedback. A `study`'s page asks for its own. */
export class Panel {
  #title = element("h2", {}, "Book a table");
  #transcript;
  #typing = element("div", { class: "message bot typing", role: "status", "aria-label": "The assistant is typing", hidden: "" });
  #voice = new Voice();
  #composer = new Composer({ onMessage: (text, speech) => this.#say(text, speech), onListen: () => this.#voice.hush() });
  #chat;
  #choices;
  #scroll;
  #feedback;
  #settings;
  #lastReply;
  #unsent;

  constructor({ link, study, closer = "", onTaskEnded }) {
    Object.assign(this, { link, study, onTaskEnded });
    this.#chat = new Chat(link, study);
    this.#transcript = new Transcript({ isReal: !study });
    this.#choices = new Choices(this.#chat, {
      onPick: (text, event) => this.tap(text, event.pointerType === "touch"),
      onShow: () => this.reveal(),
    });
    this.#typing.append(element("span"), element("span"), element("span"));
    const view = { class: "scroll", tabindex: 0, role: "group", "aria-label": "Messages" };
    this.#scroll = element("div", view, this.#transcript.node, this.#typing, this.#choices.node);
    const names = element("div", {}, this.#title, element("p", {}, study ? "Part of a study" : "Bookings and questions"));
    const finish = study ? "" : button("Finish", () => this.#finish(), "quiet");
    if (study) this.#title.textContent = "Assistant";
    this.nodes = [
      element("div", { class: "head" }, names, this.#voice.node ?? "", finish, closer),
      this.#scroll,
      this.#composer.node,
      element("p", { class: "notice" }, `This is an automated assistant. Chats are stored ${study ? "for the study" : "to improve it"}.`),
    ];
    addEventListener("online", () => this.#unsent && !this.#composer.waiting && this.#deliver(...this.#unsent));
  }

  async load() {
    this.#choices.clear();
    this.#feedback?.node.remove();
    this.#wait(true);
    let turns;
    try {
      this.#settings = await this.#chat.settings();
      if (!this.study) this.#title.textContent = this.#settings.restaurant;
      if (!this.#settings.allowed && location.origin !== new URL(import.meta.url).origin) return this.#unlisted();
      turns = await this.#chat.turns();
    } catch (refusal) {
      this.#typing.hidden = true;
      return this.#transcript.complain(refusal.message, ["Try again", () => this.load()]);
    }
    this.#restore(turns);
  }

  /** The button is about to go. From a keyboard, focus needs somewhere to land; on a phone, no keyboard should open. */
  tap(text, byTouch) {
    if (this.#composer.waiting) return;
    this.focus(byTouch);
    this.#say(text);
  }

  focus(byTouch) {
    (byTouch ? this.#scroll : this.#composer.input).focus({ preventScroll: true });
  }

  hush() {
    this.#voice.hush();
    this.#composer.microphone.abort();
  }

  /** Scroll to the end, but not past the top of `start`. */
  reveal(start) {
    this.#scroll.scrollTop = Math.min(this.#scroll.scrollHeight, start ? start.offsetTop - 12 : Infinity);
  }

  #restore(turns) {
    const greeting = { messages: [this.study ? { text: this.study.greeting } : this.link ? ABOUT_A_BOOKING : this.#settings.greeting] };
    this.#composer.input.maxLength = this.#settings.most_characters;
    this.#transcript.alts = this.#settings.alts;
    this.#feedback = new Feedback(this.#chat, this.#settings, { onShow: (card) => this.reveal(card), onNewChat: () => this.#startAgain() });
    this.#scroll.append(this.#feedback.node);
    this.#wait(false);
    this.#transcript.redraw(() => {
      this.#transcript.bot(greeting.messages);
      for (const turn of turns) {
        this.#transcript.guest(turn.text);
        this.#answered(turn);
      }
    });
    [this.#lastReply, this.#unsent] = [turns.at(-1), null];
    this.#invite(this.#lastReply ?? greeting, { now: false });
    this.reveal();
    this.#feedback.show();
    // The page was left before this message's reply came. Its id keeps it from being taken twice.
    const { pending } = this.#chat.memory;
    this.#recover(pending);
    if (pending && this.#lastReply?.message_id === pending.message_id) this.#settle(this.#lastReply);
    else if (pending) this.#deliver(pending, this.#transcript.guest(pending.text));
  }

  /** For a message whose reply was lost. Only the stored reply says what became of the guest's tastes. */
  #recover(message) {
    if (this.study || !message || this.#lastReply?.message_id !== message.message_id) return;
    this.#chat.send(message).then((reply) => this.#heed(reply), () => {});
  }

  /** A guest who asks to be forgotten means their name and number too. */
  #heed({ tastes }) {
    if (tastes === "" && !this.study) forgetGuest(this.#transcript.node);
  }

  #answered({ messages, message_id, reaction = null }) {
    return this.#transcript.bot(messages, reactions(reaction, (chosen) => this.#chat.react(message_id, chosen)));
  }

  #unlisted() {
    console.error(`Maitre: ${location.origin} may not use this chat. Add it to "websites" in restaurant.yml.`);
    this.#typing.hidden = true;
    this.#transcript.complain(`The chat isn't set up for this website yet. To book, please ring ${this.#settings.phone}.`);
  }

  #startAgain() {
    this.#chat.forget();
    this.focus();
    this.load();
  }

  #say(text, speech = {}) {
    const message_id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const message = { text, message_id, after: this.#lastReply?.message_id ?? "", ...speech };
    this.#chat.remember({ pending: message });
    this.#feedback.close();
    this.#voice.hush();
    this.#deliver(message, this.#transcript.guest(text));
  }

  async #deliver(message, shown) {
    this.#transcript.forgive();
    this.#choices.clear();
    shown.classList.remove("unsent");
    this.#wait(true);
    let reply;
    try {
      reply = await this.#chat.send(message);
    } catch (refusal) {
      return refusal.status === 412 ? this.#catchUp(refusal, message) : this.#fail(refusal, message, shown);
    }
    this.#unsent = null;
    this.#wait(false);
    this.#heed(reply);
    const said = this.#answered({ ...reply, message_id: message.message_id });
    this.#invite(reply);
    this.#settle({ ...reply, message_id: message.message_id });
    this.reveal(said);
  }

  /** Another tab has gone on with this chat, or a message that seemed to fail was taken. */
  async #catchUp(refusal, { text }) {
    const lost = this.#unsent?.[0];
    this.#chat.remember({ pending: null });
    await this.load();
    this.#recover(lost);
    // A yes was to the read-back before, so it isn't offered again.
    this.#composer.giveBack(this.#lastReply?.expects === "confirm" ? "" : text, refusal.message);
  }

  #fail(refusal, message, shown) {
    this.#wait(false);
    this.#unsent = [message, shown];
    shown.classList.add("unsent");
    const again = (event) => {
      this.focus(event.pointerType === "touch");
      this.#deliver(message, shown);
    };
    if (this.study && [401, 410].includes(refusal.status)) this.#transcript.complain(refusal.message, ["Go on", () => location.reload()]);
    else if (refusal.status === 401) this.#transcript.complain("This chat is no longer open.", ["Start a new chat", () => this.#startAgain()]);
    else this.#transcript.complain(refusal.message, ["Send again", again]);
    this.reveal();
  }

  #invite(reply, aloud) {
    this.#choices.offer(reply, this.#settings);
    this.#composer.expect(this.study ? null : reply.expects); // Or a phone would offer their own name and number.
    this.#voice.read(reply.messages, aloud);
  }

  #settle(reply) {
    this.#lastReply = reply;
    this.#chat.remember({ pending: null });
    if (!reply.task_ended || this.study) return;
    this.#feedback.prompt({ byGuest: false, midTask: false });
    this.onTaskEnded();
  }

  #finish() {
    if (this.#composer.waiting) return;
    if (this.#lastReply) return this.#feedback.prompt({ byGuest: true, midTask: Boolean(this.#lastReply.expects) });
    this.reveal(this.#transcript.bot([{ text: "There's nothing to finish yet. Send a message first, and then you can rate the chat." }]));
  }

  #wait(waiting) {
    this.#composer.waiting = waiting;
    this.#typing.hidden = !waiting;
    if (waiting) this.reveal();
  }
}
