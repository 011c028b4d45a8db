import { keep, recall } from "./storage.js";

// A half-filled questionnaire outlasts a reload, and nothing of it is kept once it is sent.
const form = document.querySelector("form.entries");
const name = `answers${location.pathname}/${form.elements.position.value}`;
for (const [item, answer] of Object.entries(recall(name) ?? {})) form.elements[item].value ||= answer;
form.addEventListener("change", () => keep(name, Object.fromEntries(new FormData(form))));
form.addEventListener("submit", () => keep(name, null));
