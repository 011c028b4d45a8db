import { keep, recall } from "./storage.js";

// No private link has a slash, so no chat is kept under these names.
const TASTES = "guest/tastes";
// By chat, a digest of each taste that it last had, or WITHDRAWN once another chat has had them all forgotten.
const OF_CHATS = "tastes/chats";
const WITHDRAWN = false;
const MOST_CHATS = 20;
const MOST_TASTES = 40; // The server refuses more.

export const keptTastes = () => recall(TASTES);

export function dropTastes() {
  keep(TASTES, null);
}

export function bringTastes(chat, text) {
  note([...Object.entries(recall(OF_CHATS) ?? {}), [chat, rowsOf(text).map(digest)]]);
}

/** Two chats may be open at once. Only what this one changed is kept, so it undoes nothing that the other did. */
export function keepTastes(chat, text) {
  const { [chat]: had = [], ...others } = recall(OF_CHATS) ?? {};
  if (!text) {
    dropTastes();
    return note(Object.keys(others).map((other) => [other, WITHDRAWN]));
  }
  if (had === WITHDRAWN) return;
  const [kept, has] = [rowsOf(keptTastes()), rowsOf(text)];
  const [inKept, inReply] = [kept, has].map((rows) => new Set(rows.map(digest)));
  const own = has.filter((row) => inKept.has(digest(row)) || !had.includes(digest(row)));
  const theirs = kept.filter((row) => !inReply.has(digest(row)) && !had.includes(digest(row)));
  keep(TASTES, JSON.stringify({ ...JSON.parse(text), tastes: trimmed([...theirs, ...own]) }));
  note([...Object.entries(others), [chat, [...inReply]]]);
}

/** The earliest likes and dislikes go first. */
function trimmed(rows) {
  const spare = rows.filter(([, stance]) => ["liked", "rejected"].includes(stance)).slice(0, Math.max(rows.length - MOST_TASTES, 0));
  return rows.filter((row) => !spare.includes(row)).slice(-MOST_TASTES);
}

function note(chats) {
  keep(OF_CHATS, chats.length ? Object.fromEntries(chats.slice(-MOST_CHATS)) : null);
}

function rowsOf(text) {
  try {
    return [...JSON.parse(text).tastes];
  } catch {
    return [];
  }
}

/** So that a forgotten taste doesn't stay behind in words. */
function digest(row) {
  return [...JSON.stringify(row)].reduce((sum, sign) => (Math.imul(sum, 31) + sign.codePointAt(0)) | 0, 0);
}
