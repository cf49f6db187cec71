// The parts of the panel that must always be on screen together, but are off it, cut short or covered.
(panel) => {
  const buttons = ":is(.choices, .buttons, .keypad, .folded ~ .footer, .is-view .tools) button";
  const parts = `.frame, .headline, .notice:not(.closed) .words, ${buttons}`;
  // A part that has just moved lets the pointer through, which would look like being covered.
  const moved = panel.getRootNode().querySelectorAll("[data-settling]");
  const settling = [...moved].map((part) => [part, part.dataset.settling]);
  for (const [part] of settling) delete part.dataset.settling;
  const isSeen = (part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
    const whole = part.closest(".stage") ?? part;
    return edges.every((point) => whole.contains(panel.getRootNode().elementFromPoint(...point)));
  };
  const isCut = (part) => part.matches(".words, .headline") && part.scrollHeight > part.clientHeight + 4;
  const shown = [...panel.querySelectorAll(parts)].filter((part) => part.getClientRects().length);
  const faults = shown.filter((part) => !isSeen(part) || isCut(part));
  for (const [part, until] of settling) part.dataset.settling = until;
  const names = faults.map((part) => `${part.className}: ${part.textContent.slice(0, 60)}`);
  return shown.some((part) => part.matches("button")) ? names : [...names, "no button"];
}
