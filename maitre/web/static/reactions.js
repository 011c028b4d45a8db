import { element, iconButton } from "./dom.js";

const LABELS = { like: "Like", dislike: "Dislike", funny: "Funny", baffled: "Baffled" };

/** Four buttons under a reply. A second press takes the reaction back, and one that wasn't saved doesn't stay. */
export function reactions(saved, save) {
  let chosen = saved;
  let saving = Promise.resolve();
  const problem = element("span", { class: "error", role: "status" });
  const show = () => buttons.forEach(([name, button]) => button.setAttribute("aria-pressed", name === chosen));
  const press = (name) => {
    const wanted = (chosen = chosen === name ? null : name);
    problem.textContent = "";
    show();
    saving = saving.then(() => save(wanted)).then(
      () => (saved = wanted),
      () => {
        [chosen, problem.textContent] = [saved, "That wasn't saved."];
        show();
      },
    );
  };
  const buttons = Object.entries(LABELS).map(([name, label]) => [name, iconButton(name, label, () => press(name))]);
  show();
  const group = { class: "reactions", role: "group", "aria-label": "Your reaction to this reply", "aria-live": "off" };
  return element("div", group, ...buttons.map(([, button]) => button), problem);
}
