// Served as /widget.js: the one tag that a site adds. It fills the page's <maitre-chat>, or else floats in a corner.
(async () => {
  const script = document.currentScript;
  await import(script ? new URL("static/widget.js", script.src) : "./static/widget.js");
  if (document.readyState === "loading") await new Promise((ready) => addEventListener("DOMContentLoaded", ready));
  if (document.querySelector("maitre-chat")) return;
  const chat = document.createElement("maitre-chat");
  chat.setAttribute("floating", script?.dataset.side === "left" ? "left" : "right");
  if (script?.dataset.theme) chat.setAttribute("theme", script.dataset.theme);
  document.body.append(chat);
})();
