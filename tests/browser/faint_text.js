// The texts in the panel whose contrast with what lies behind them is under 4.5 to 1.
(panel) => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (layers) => {
    for (const colour of layers) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const linear = (byte) => (byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const page = getComputedStyle(panel).getPropertyValue("--page");
  const behind = (node) => (node ? [...behind(node.parentElement), getComputedStyle(node).backgroundColor] : [page]);
  return [...panel.querySelectorAll("*")]
    .filter((node) => !node.children.length && node.textContent && node.checkVisibility() && !node.closest(".idle"))
    .filter((node) => {
      const ratio = luminance(behind(node)) / luminance([getComputedStyle(node).color]);
      return Math.max(ratio, 1 / ratio) < 4.5;
    })
    .map((node) => `${node.parentElement.className}: ${node.textContent}`);
}
