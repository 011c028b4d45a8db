/** Build an element. Strings among the children become text nodes, so nobody's words are ever parsed as HTML. */
export function element(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

/** The second half of a double click is ignored: it would land on whichever button has taken this one's place. */
export function button(label, action, kind = "") {
  const onclick = (event) => event.detail > 1 || action(event);
  return element("button", { type: "button", class: kind, onclick }, label);
}

const ICONS = {
  back: "M14.5 6l-6 6 6 6",
  baffled: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM9.6 9.8a2.4 2.4 0 113.5 2.1c-.7.4-1.1.9-1.1 1.6M12 16.5v.1",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4z",
  close: "M6 6l12 12M18 6L6 18",
  dislike: "M8 13H4V4h4zM8 4h9.5a1.5 1.5 0 011.5 1.2l1 6.5a1.5 1.5 0 01-1.5 1.8H14l.6 3.7c.3 1.8-.9 3.3-2.6 3.3L8 13",
  funny: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM8.3 13.2h7.4a3.7 3.7 0 01-7.4 0zM9.3 9.3v.4M14.7 9.3v.4",
  like: "M8 11H4v9h4zM8 20h9.5a1.5 1.5 0 001.5-1.2l1-6.5a1.5 1.5 0 00-1.5-1.8H14l.6-3.7c.3-1.8-.9-3.3-2.6-3.3L8 11",
  microphone: "M9 6a3 3 0 016 0v5a3 3 0 01-6 0zM5.5 11a6.5 6.5 0 0013 0M12 17.5V21",
  on: "M9.5 6l6 6-6 6",
  send: "M12 19V5M6 11l6-6 6 6",
  silent: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  speaker: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.2 4.2 0 010 6M18.2 6.3a8 8 0 010 11.4",
  tick: "M5 12.5l4.5 4.5L19 7.5",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [key, value] of Object.entries({ class: "icon", viewBox: "0 0 24 24", "aria-hidden": true })) svg.setAttribute(key, value);
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export function iconButton(name, label, action) {
  return element("button", { type: "button", class: "square quiet", "aria-label": label, title: label, onclick: action }, icon(name));
}
