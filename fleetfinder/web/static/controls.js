// Draws everything around the board: the top bar, the advice, buttons, the notice and the fleet.

class Controls {
  constructor(root, board, act) {
    Object.assign(this, { board, act });
    const add = (parent, tag, className) => parent.appendChild(element(tag, className));
    const bar = add(root, "div", "bar");
    this.menu = add(bar, "select");
    this.menu.onchange = () => act({ do: this.menu.dataset.do, value: this.menu.value });
    this.title = add(bar, "div", "title");
    this.tools = add(bar, "div", "tools");
    const advice = add(root, "div", "advice");
    this.headline = add(advice, "strong", "headline");
    this.headline.setAttribute("role", "status");
    this.detail = add(advice, "button", "detail");
    this.detail.onclick = () => {
      this.demanded = !this.demanded;
      this.drawAdvice(this.view);
    };
    root.append(board.frame);
    const side = add(root, "div", "side");
    this.keypad = add(side, "div", "keypad");
    this.buttons = add(side, "div", "buttons");
    this.waiting = add(side, "label", "waiting");
    this.waiting.append(element("span"), element("progress"));
    this.notice = add(side, "div", "notice");
    this.words = add(this.notice, "div", "words");
    this.words.setAttribute("aria-live", "polite");
    this.words.append(element("strong"), element("p"));
    this.choices = add(this.notice, "div", "choices");
    this.fleet = add(side, "div", "fleet");
    this.drawers = add(side, "div", "drawers");
    this.extras = add(side, "div", "extras");
  }

  draw(view, wait) {
    this.view = view;
    this.drawMenu(view.menu);
    setText(this.title, view.title);
    this.drawAdvice(view);
    for (const name of ["tools", "keypad", "buttons", "drawers", "extras"]) this.drawButtons(this[name], view[name]);
    this.waiting.hidden = !wait;
    setText(this.waiting.firstChild, wait);
    this.drawNotice(view.notice);
    syncChildren(this.fleet, view.fleet ?? [], () => this.newGroup(), (node, group) => this.drawGroup(node, group));
  }

  drawMenu(menu) {
    this.menu.hidden = !menu;
    if (!menu) return;
    this.menu.dataset.do = menu.do;
    setAttribute(this.menu, "aria-label", menu.say);
    syncChildren(this.menu, menu.options, () => element("option"), (node, option) => setText(node, option));
    if (this.menu.value !== menu.chosen) this.menu.value = menu.chosen;
  }

  drawAdvice(view) {
    setText(this.headline, view.headline);
    setText(this.detail, (this.demanded && view.on_demand) || view.detail);
    setAttribute(this.detail, "title", view.on_demand);
    this.detail.disabled = !view.on_demand;
    this.detail.hidden = !view.detail;
  }

  drawNotice(notice) {
    setAttribute(this.notice, "class", notice ? `notice ${notice.tone ?? "plain"}` : "notice closed");
    setText(this.words.firstChild, notice?.title);
    setText(this.words.lastChild, notice?.text);
    this.drawButtons(this.choices, notice?.choices);
    if (!notice) this.board.pointAt();
  }

  newButton(...children) {
    const node = element("button");
    node.append(...children);
    node.onclick = () => {
      this.board.pointAt();
      this.act(node.action);
    };
    node.onpointerenter = node.onfocus = () => this.board.pointAt(node.pointsAt);
    node.onpointerleave = node.onblur = () => this.board.pointAt();
    return node;
  }

  drawButtons(parent, buttons = []) {
    const create = () => {
      const sample = element("span", "sample");
      sample.append(element("i", "piece"));
      return this.newButton(sample, element("span"));
    };
    syncChildren(parent, buttons, create, (node, button) => {
      Object.assign(node, { action: button.action, pointsAt: button.points_at });
      const [mark, shape] = (button.mark ?? "").split(" ");
      node.firstChild.hidden = !mark;
      setAttribute(node.firstChild, "data-mark", mark);
      setAttribute(node.firstChild, "data-shape", shape);
      setAttribute(node, "class", `button ${button.style ?? ""}`);
      setAttribute(node, "aria-label", button.say);
      setAttribute(node, "title", button.say);
      setAttribute(node, button.style === "drawer" ? "aria-expanded" : "aria-pressed", button.pressed);
      setText(node.lastChild, button.label);
    });
  }

  newGroup() {
    const node = element("div", "group");
    node.append(element("span", "name"), element("div", "hulls"));
    // A tap on a group's name is a tap on its first ship afloat, or else on its last one.
    node.firstChild.onclick = () => (node.querySelector(".hull:not(.done)") ?? node.lastChild.lastChild).click();
    return node;
  }

  drawGroup(node, group) {
    node.classList.toggle("done", group.hulls.every((hull) => hull.done));
    node.classList.toggle("unnamed", !group.label);
    setText(node.firstChild, group.label);
    syncChildren(node.lastChild, group.hulls, () => this.newButton(), (button, hull) => {
      Object.assign(button, { action: hull.action, disabled: !hull.action });
      setAttribute(button, "class", hull.done ? "hull done" : "hull");
      setAttribute(button, "aria-label", hull.say);
      setAttribute(button, "aria-pressed", hull.action ? hull.done : null);
      syncChildren(button, Array.from({ length: hull.length }), () => element("i"), () => {});
    });
  }
}
