import { keep, recall, ROOT } from "./storage.js";
import { bringTastes, dropTastes, keepTastes, keptTastes } from "./tastes.js";

const PATIENCE_MS = 30000;
const FORGET_AFTER_MS = 24 * 60 * 60 * 1000;
const MISSHAPEN = [400, 413, 422];

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** One conversation with the server, and what this browser remembers of it across reloads. */
export class Chat {
  #memory = {};
  #link;
  #name;

  /** A chat opened from a booking's private `link` knows that booking, and is kept apart from any other. So is a `study`'s. */
  constructor(link, study) {
    [this.#link, this.#name] = [link, study?.id ?? link ?? ""];
    const kept = recall(this.#name);
    if (Date.now() - kept?.at < FORGET_AFTER_MS) this.#memory = kept;
    if (study) Object.assign(this.#memory, { id: study.id, token: study.token });
    this.inStudy = Boolean(study);
  }

  get memory() {
    return this.#memory;
  }

  remember(changes) {
    keep(this.#name, Object.assign(this.#memory, changes, { at: Date.now() }));
  }

  forget() {
    this.#memory = {};
    this.remember({});
  }

  settings() {
    return call("widget");
  }

  async turns() {
    if (!this.#memory.id) return [];
    try {
      return (await this.#call("")).turns;
    } catch (refusal) {
      if (refusal.status !== 401 || this.inStudy) throw refusal;
      this.forget();
      return [];
    }
  }

  async send(message) {
    if (!this.#memory.id) this.remember(await this.#open());
    const reply = await this.#call("/messages", message);
    if (typeof reply.tastes === "string" && !this.inStudy) keepTastes(this.#memory.id, reply.tastes);
    return reply;
  }

  days(wanted) {
    return this.#call(`/days?${new URLSearchParams(Object.entries(wanted).filter(([, value]) => value))}`);
  }

  react(message_id, reaction) {
    return this.#call("/reactions", { message_id, reaction });
  }

  answer(instrument, answers, finished = true) {
    return this.#call("/survey", { instrument, answers, finished });
  }

  /** Tastes that the server can't read must not cost the guest a chat. Nor could they be seen or forgotten in one. */
  async #open() {
    const asked = this.#link ? { link: this.#link } : { study: false };
    const tastes = keptTastes();
    try {
      const opened = await call("conversations", tastes ? { ...asked, tastes } : asked);
      if (tastes) bringTastes(opened.id, tastes);
      return opened;
    } catch (refusal) {
      if (!tastes || !MISSHAPEN.includes(refusal.status)) throw refusal;
    }
    const opened = await call("conversations", asked);
    dropTastes();
    return opened;
  }

  #call(path, body) {
    return call(`conversations/${this.#memory.id}${path}`, body, this.#memory.token);
  }
}

async function call(path, body, token) {
  let response, reply;
  try {
    response = await fetch(new URL(`api/${path}`, ROOT), {
      method: body ? "POST" : "GET",
      headers: { ...(body && { "Content-Type": "application/json" }), ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    reply = await response.json();
  } catch {
    throw new Refusal("No answer came from the restaurant. Check your connection, then try again.", 0);
  }
  if (!response.ok) throw new Refusal(reply.detail, response.status);
  return reply;
}
