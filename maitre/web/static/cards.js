import { element, icon } from "./dom.js";
import { keep, recall, ROOT } from "./storage.js";

const READ_BACKS = { booking: "Please check your booking", change: "Please check the change", cancellation: "The table to cancel" };
const LABELS = { party: "Party", name: "Name", phone: "Phone", notes: "Notes" };
const LAST_QUESTION = /(?:^|[.!?”] )([^.!?”]+\?)$/;

/** What shows a message that has a card, or nothing if its words say all. A read-back's card takes their place. */
export function carded({ text, card }, bubble, isReal) {
  if (card?.kind in READ_BACKS) return [readBack(card), bubble(text.match(LAST_QUESTION)?.[1] ?? text)];
  return card?.kind === "confirmed" ? [bubble(text), confirmation(card, isReal)] : null;
}

/** The name and number that the guest asked this browser to remember. */
export function rememberedGuest() {
  return recall("guest");
}

export function forgetGuest(transcript) {
  keep("guest", null);
  for (const box of transcript.querySelectorAll(".remember input")) box.checked = false;
}

function readBack(card) {
  const was = (...fields) => {
    const differs = card.before && fields.some((field) => card.before[field] !== card[field]);
    return differs ? [element("small", {}, " was ", element("bdi", {}, fields.map((field) => card.before[field] || "none").join(" at ")))] : [];
  };
  const rows = Object.entries(LABELS)
    .filter(([field]) => card[field] || card.before?.[field])
    .map(([field, label]) => element("div", {}, element("dt", {}, label), element("dd", {}, element("bdi", {}, card[field] || "None"), ...was(field))));
  return ticket(READ_BACKS[card.kind], [], when(card, ...was("day", "time")), element("dl", {}, ...rows));
}

function confirmation(card, isReal) {
  const summary = element("p", {}, `${card.party} · Reference `, element("b", {}, card.reference));
  const link = (path, properties, ...label) => element("a", { class: "button", href: new URL(path, ROOT), ...properties }, ...label);
  const links = card.link && [
    link(card.calendar, { download: "" }, icon("calendar"), "Add to calendar"),
    link(card.link, { target: "_blank", rel: "noreferrer" }, "Change or cancel"),
  ];
  return ticket("Booked", [icon("tick")], when(card), summary, element("div", { class: "links" }, ...(links || [])), isReal ? remembering(card) : "");
}

function remembering({ name, phone }) {
  const box = element("input", { type: "checkbox", onchange: () => keep("guest", box.checked ? { name, phone } : null) });
  box.checked = rememberedGuest()?.phone === phone;
  return phone ? element("label", { class: "remember" }, box, "Remember my details on this device") : "";
}

function when(card, ...more) {
  return element("p", { class: "when" }, `${card.day} at ${card.time}`, ...more);
}

function ticket(title, marks, ...body) {
  return element("div", { class: "ticket", role: "group", "aria-label": title }, element("h3", {}, ...marks, title), ...body);
}
