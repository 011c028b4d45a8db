const API = new URL("../api/", import.meta.url);
const STORAGE_KEY = `maitre:${API}`;
const PATIENCE_MS = 30000;
const FORGET_AFTER_MS = 24 * 60 * 60 * 1000;

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** One conversation with the server, and what this browser remembers of it across reloads. */
export class Chat {
  #memory = {};

  constructor() {
    try {
      const kept = JSON.parse(localStorage.getItem(STORAGE_KEY));
      if (Date.now() - kept.at < FORGET_AFTER_MS) this.#memory = kept;
    } catch {
      // Nothing is kept, or storage is blocked. The chat then lasts as long as the page.
    }
  }

  get memory() {
    return this.#memory;
  }

  remember(changes) {
    Object.assign(this.#memory, changes, { at: Date.now() });
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(this.#memory));
    } catch {
      // As above.
    }
  }

  forget() {
    this.#memory = {};
    this.remember({});
  }

  settings() {
    return this.#call("widget");
  }

  async turns() {
    if (!this.#memory.id) return [];
    try {
      return (await this.#call(`conversations/${this.#memory.id}`)).turns;
    } catch (refusal) {
      if (refusal.status !== 401) throw refusal;
      this.forget();
      return [];
    }
  }

  async send(message) {
    if (!this.#memory.id) this.remember(await this.#call("conversations", {}));
    return this.#call(`conversations/${this.#memory.id}/messages`, message);
  }

  answer(instrument, answers, finished = true) {
    return this.#call(`conversations/${this.#memory.id}/survey`, { instrument, answers, finished });
  }

  async #call(path, body) {
    const headers = { "Content-Type": "application/json" };
    if (this.#memory.token) headers.Authorization = `Bearer ${this.#memory.token}`;
    let response, reply;
    try {
      response = await fetch(new URL(path, API), {
        method: body ? "POST" : "GET",
        headers,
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
}
