import { button, element, iconButton } from "./dom.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const A_SUNDAY = Date.UTC(2023, 0, 1);
const DAY_MS = 24 * 60 * 60 * 1000;

const named = (date, parts) => new Date(date).toLocaleDateString("en", { ...parts, timeZone: "UTC" });

/** A month of days to tap. It is one stop for Tab, and the arrow keys move within it. */
export class Calendar {
  node = element("div", { class: "calendar", role: "group", "aria-label": "Choose a day" });

  /** `load` takes a month, or nothing for this one. */
  constructor({ load, firstWeekday, onPick, onShow }) {
    Object.assign(this, { load, firstWeekday, onPick, onShow });
  }

  async show(month, focusOn) {
    let loaded;
    try {
      loaded = await this.load(month);
    } catch (refusal) {
      const again = button("Try again", () => this.show(month));
      this.node.replaceChildren(element("p", { class: "error" }, refusal.message), again);
      return again.focus();
    }
    const { days, earlier, later } = loaded;
    if (!month && later && !days.some((day) => day.free)) return this.show(later);
    const turners = { back: ["Month before", earlier], on: ["Month after", later] };
    for (const [way, [label, to]] of Object.entries(turners)) {
      turners[way] = iconButton(way, label, () => this.show(to, way));
      turners[way].disabled = !to;
    }
    const title = element("h3", {}, named(days[0].date, { month: "long", year: "numeric" }));
    const [grid, first] = this.#grid(days);
    this.node.replaceChildren(element("div", { class: "month" }, turners.back, title, turners.on), grid);
    (turners[focusOn]?.disabled === false ? turners[focusOn] : first).focus({ preventScroll: true });
    this.onShow();
  }

  #grid(days) {
    const initials = Array.from({ length: 7 }, (_, i) => named(A_SUNDAY + (this.firstWeekday + i) * DAY_MS, { weekday: "narrow" }));
    const cells = days.map(({ text, free }, i) =>
      element(
        "button",
        { type: "button", tabindex: -1, "aria-label": text, "aria-disabled": !free, onclick: (event) => free && event.detail < 2 && this.onPick(text, event) },
        String(i + 1),
      ),
    );
    cells[0].style.gridColumnStart = ((new Date(days[0].date).getUTCDay() - this.firstWeekday + 7) % 7) + 1;
    const onkeydown = (event) => {
      const next = cells[cells.indexOf(event.target) + STEPS[event.key]];
      if (event.key in STEPS) event.preventDefault();
      if (!next) return;
      [event.target.tabIndex, next.tabIndex] = [-1, 0];
      next.focus();
    };
    const first = cells[Math.max(days.findIndex((day) => day.free), 0)];
    first.tabIndex = 0;
    const heads = initials.map((initial) => element("span", { "aria-hidden": true }, initial));
    return [element("div", { class: "days", onkeydown }, ...heads, ...cells), first];
  }
}
