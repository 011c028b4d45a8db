import { Calendar } from "./calendar.js";
import { rememberedGuest } from "./cards.js";
import { button, element } from "./dom.js";

const MORE = { party_size: "More people", date: "Another day", time: "More times" };

/** What can be tapped in place of typing. Each tap sends ordinary text. */
export class Choices {
  node = element("div", { class: "choices", role: "group", "aria-label": "Suggested replies", "aria-live": "polite" });

  constructor(chat, { onPick, onShow }) {
    Object.assign(this, { chat, onPick, onShow });
  }

  clear() {
    this.node.replaceChildren();
  }

  offer({ messages, expects }, settings) {
    const offered = [...messages.flatMap((message) => message.buttons ?? []), ...(this.chat.inStudy ? [] : theirOwn(expects))];
    const picker = messages.findLast((message) => message.picker)?.picker;
    // The server gives a remote bot its /command, so that the log has the words that the participant chose.
    const sent = ({ title, payload }) => (this.chat.inStudy && payload.startsWith("/") ? title : payload);
    const taps = offered.map((one, i) => this.#tap(one.title, sent(one), expects === "confirm" && !i ? "primary" : "accent"));
    const hasMore = picker && (picker.options?.some((option) => !offered.some(({ title }) => title === option)) ?? true);
    if (hasMore) taps.push(button(MORE[picker.kind], () => this.#open(picker, settings)));
    this.node.setAttribute("aria-live", "polite");
    this.node.replaceChildren(...taps);
  }

  #open({ options, party_size, moving }, settings) {
    this.node.setAttribute("aria-live", "off"); // Focus moves there, and a month is too long to be read out.
    if (options) {
      this.node.replaceChildren(element("div", { class: "options" }, ...options.map((option) => this.#tap(option, option, "accent"))));
      this.node.querySelector("button").focus({ preventScroll: true });
      return this.onShow();
    }
    const calendar = new Calendar({
      load: (month) => this.chat.days({ party_size, moving, month }),
      firstWeekday: settings.first_weekday,
      onPick: this.onPick,
      onShow: this.onShow,
    });
    this.node.replaceChildren(calendar.node);
    calendar.show();
  }

  #tap(title, payload, kind) {
    return button(title, (event) => this.onPick(payload, event), kind);
  }
}

function theirOwn(expects) {
  const known = ["name", "phone"].includes(expects) && rememberedGuest()?.[expects];
  return known ? [{ title: known, payload: expects === "name" ? `My name is ${known}` : known }] : [];
}
