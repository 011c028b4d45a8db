// A booking's private page: its buttons speak to the chat, and its details follow what the chat does.
import "./widget.js";

const chat = document.querySelector("maitre-chat");

document.addEventListener("click", (event) => {
  const text = event.target.closest("[data-say]")?.dataset.say;
  if (!text || event.detail > 1) return;
  chat.scrollIntoView({ block: "nearest" });
  chat.dispatchEvent(new CustomEvent("maitre-say", { detail: { text, byTouch: event.pointerType === "touch" } }));
});

chat.addEventListener("maitre-task-ended", async () => {
  const page = new DOMParser().parseFromString(await (await fetch(location)).text(), "text/html");
  const details = page.querySelector("#booking");
  if (details) document.querySelector("#booking").replaceWith(details);
});
