import { element } from "./dom.js";
import { ROOT } from "./storage.js";

const LETTER = /[\p{L}\p{N}]/u;

/** The pictures of one reply. A tap on a name puts its picture in the reply's card. */
export class Pictures {
  #card;
  #chosen;

  /** `alts` has the alt text for each address. */
  constructor(alts) {
    this.alts = alts;
  }

  /** A message's text, in which the names are links. */
  linked({ text, links }) {
    const parts = [];
    let done = 0;
    for (const link of links ?? []) {
      const [start, url] = [placeOf(link.text, text, done), address(link.src)];
      if (start < 0 || !url) continue;
      const onclick = (event) => this.#follow(event, link);
      parts.push(text.slice(done, start), element("a", { href: url, target: "_blank", rel: "noreferrer", onclick }, link.text));
      done = start + link.text.length;
    }
    return [...parts, text.slice(done)];
  }

  /** Its card, if it has one. Of a plain `image`, nothing is known but the address. */
  shown({ picture, image }) {
    if (!picture) return address(image, true) ? [card({ src: image, alt: "" }, true)] : [];
    if (!address(picture.src)) return [];
    this.#chosen = picture;
    return [(this.#card = card(picture))];
  }

  #follow(event, { text, src }) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const title = text[0].toUpperCase() + text.slice(1);
    const next = card(this.#chosen?.src === src ? this.#chosen : { src, alt: this.alts?.[src] ?? title, title });
    if (this.#card) this.#card.replaceWith(next);
    else event.currentTarget.parentNode.after(next);
    (this.#card = next).scrollIntoView({ block: "nearest" });
  }
}

function card({ src, alt, title }, isPlain) {
  const onerror = () => image.replaceWith(element("p", {}, "The picture couldn't be loaded.", ...(alt && alt !== title ? [element("i", {}, alt)] : [])));
  const image = element("img", { alt, referrerpolicy: "no-referrer", onerror, src: address(src, isPlain) });
  const caption = title ? element("figcaption", { dir: "auto" }, title) : "";
  return element("figure", { class: isPlain ? "picture plain" : "picture" }, element("div", {}, image), caption);
}

/** Nothing, unless following it can run no script. What is only ever an image's source may be `inline` too. */
function address(src, inline) {
  try {
    const url = new URL(src, ROOT);
    return src && ["https:", "http:", inline && "data:"].includes(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}

/** As whole words, so that "bar" is not found in "barbecue". */
function placeOf(words, text, from) {
  for (let at = words ? text.indexOf(words, from) : -1; at >= 0; at = text.indexOf(words, at + 1)) {
    if (!LETTER.test((text[at - 1] ?? "") + (text[at + words.length] ?? ""))) return at;
  }
  return -1;
}
