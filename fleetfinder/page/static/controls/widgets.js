// Streamlit draws a drawer's widgets outside the panel, in a box that page.css lays over the drawer's body.
// The box is clipped where the drawer's own sections are, and the two scroll as one.

const BOX = ".st-key-drawer";

export class Widgets {
  /** Where each of the two was last scrolled to by the other. @type {WeakMap<Element, number>} */
  echoes = new WeakMap();

  /** @param {import("./drawer.js").DrawerView} drawer @param {AbortSignal} signal */
  constructor({ body, sections, gap }, signal) {
    this.body = body;
    this.sections = sections.node;
    this.gap = gap;
    body.onpointerover = () => this.matchHeight();
    body.onscroll = () => this.follow(body, this.box);
    /** @param {Event} event */
    const scrolled = ({ target }) => target === this.box && this.follow(this.box, body);
    document.addEventListener("scroll", scrolled, { signal, capture: true });
    signal.addEventListener("abort", () => document.documentElement.removeAttribute("data-widgets"));
  }

  /** @returns {HTMLElement | null} */
  get box() {
    return this.gap.hidden ? null : document.querySelector(BOX);
  }

  place() {
    const page = document.documentElement;
    page.toggleAttribute("data-widgets", !this.gap.hidden);
    if (this.gap.hidden) return;
    const { top, left, width, height } = this.body.getBoundingClientRect();
    const measures = { top, left, width, height, sections: this.sections.offsetHeight };
    for (const [name, pixels] of Object.entries(measures))
      page.style.setProperty(`--drawer-${name}`, `${pixels}px`);
  }

  /** Another drawer has opened. */
  toTop() {
    this.gap.style.height = "";
    for (const part of [this.body, document.querySelector(BOX)]) if (part) part.scrollTop = 0;
  }

  /** Give the body as much to scroll through as the box has. */
  matchHeight() {
    const height = this.box ? this.box.scrollHeight - this.sections.offsetHeight : 0;
    this.gap.style.height = `${height}px`;
  }

  /** @param {HTMLElement | null} leader @param {HTMLElement | null} follower */
  follow(leader, follower) {
    if (!leader || !follower) return;
    if (this.echoes.get(leader) !== leader.scrollTop) {
      this.matchHeight();
      follower.scrollTop = leader.scrollTop;
      this.echoes.set(follower, follower.scrollTop);
    }
    this.echoes.delete(leader);
    this.box?.style.setProperty("--scrolled", `${this.box.scrollTop}px`);
  }
}
