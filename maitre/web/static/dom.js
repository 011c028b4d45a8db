/** Build an element. Strings among the children become text nodes, so nobody's words are ever parsed as HTML. */
export function element(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) node[name] = value;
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
