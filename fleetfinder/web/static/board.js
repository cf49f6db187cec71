// Draws the grid of squares and the labels around it.

class BoardView {
  constructor(act) {
    this.act = act;
    this.frame = element("div", "frame");
    this.node = this.frame.appendChild(element("div", "board"));
    this.node.setAttribute("role", "grid");
    this.node.setAttribute("aria-label", "Board");
    this.cells = [];
  }

  build(rows, columns) {
    this.size = `${rows}x${columns}`;
    this.columns = columns;
    this.node.replaceChildren();
    [this.cells, this.top, this.side] = [[], [], []];
    const head = this.row();
    this.part(head, "corner", "presentation");
    for (let column = 0; column < columns; column++) this.top.push(this.label(head, "columnheader"));
    this.ruler(head, "");
    for (let row = 0; row < rows; row++) {
      const line = this.row();
      this.side.push(this.label(line, "rowheader"));
      for (let column = 0; column < columns; column++) {
        const cell = this.part(line, "cell", "gridcell");
        cell.dataset.index = this.cells.length;
        cell.append(element("i", "piece"), element("span"));
        this.cells.push(cell);
      }
      this.ruler(line, row + 1);
    }
    for (let column = 0; column <= columns; column++) this.ruler(this.node, column || "");
  }

  // Where the labels are totals, small numbers on the far edges help to find a square such as R2C3.
  ruler(parent, number) {
    parent.appendChild(element("div", "ruler", String(number))).setAttribute("aria-hidden", true);
  }

  row() {
    return this.part(this.node, "row", "row");
  }

  part(parent, className, role) {
    const node = parent.appendChild(element("div", className));
    node.setAttribute("role", role);
    return node;
  }

  label(parent, role) {
    const node = this.part(parent, `label ${role}`, role).appendChild(element("button"));
    node.tabIndex = -1;
    node.onclick = () => this.act(node.action);
    return node;
  }

  draw(view, marks, selected) {
    if (this.size !== `${view.side.length}x${view.top.length}`) this.build(view.side.length, view.top.length);
    view.top.forEach((label, i) => this.drawLabel(this.top[i], label));
    view.side.forEach((label, i) => this.drawLabel(this.side[i], label));
    view.squares.forEach((square, i) => {
      const early = marks.has(i) && marks.get(i) !== (square.mark ?? "");
      this.drawSquare(this.cells[i], early ? { mark: marks.get(i), say: marks.get(i) } : square, view.names[i]);
      setAttribute(this.cells[i], "aria-selected", i === selected ? "true" : null);
      setAttribute(this.cells[i], "tabindex", i === (selected ?? 0) ? "0" : "-1");
    });
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.frame;
    const scrolls = scrollWidth > clientWidth + 2 || scrollHeight > clientHeight + 2;
    this.node.classList.toggle("paintable", Boolean(view.drags) && !scrolls);
    if (scrolls) this.keepInSight(this.node.querySelector(".changed, .look, .wrong") ?? this.cells[selected]);
    const focus = this.node.getRootNode().activeElement;
    if (focus?.matches(".cell") && selected !== null) this.cells[selected]?.focus({ preventScroll: true });
  }

  // On a board that scrolls, bring a newly pointed-out square to the middle if it is out of sight.
  keepInSight(cell) {
    if (cell === this.sighted) return;
    this.sighted = cell;
    if (!cell) return;
    const [square, frame] = [cell.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    const [x, y] = [square.x - frame.x, square.y - frame.y];
    if (x < 0 || y < 0 || x > frame.width || y > frame.height) {
      this.frame.scrollBy(x - frame.width / 2, y - frame.height / 2);
    }
  }

  drawLabel(node, label) {
    node.action = label.action;
    node.disabled = !label.action;
    setAttribute(node, "class", label.style);
    setAttribute(node, "aria-label", label.say);
    setText(node, label.text);
  }

  drawSquare(cell, square, name) {
    setAttribute(cell, "class", `cell ${square.style ?? ""}`);
    setAttribute(cell, "data-mark", square.mark ?? "");
    setAttribute(cell, "data-shape", square.shape);
    setAttribute(cell, "data-digits", square.text?.length > 2 ? "many" : null);
    setAttribute(cell, "aria-label", square.say ? `${name}, ${square.say}` : name);
    setText(cell.lastChild, square.text);
  }

  pointAt(indexes = []) {
    this.cells.forEach((cell, i) => cell.toggleAttribute("data-pointed", indexes.includes(i)));
  }

  indexAt(x, y) {
    const cell = this.node.getRootNode().elementFromPoint(x, y)?.closest(".cell");
    return cell ? Number(cell.dataset.index) : null;
  }
}
