// A Plotly figure. Plotly is large, so it is fetched when the first chart comes into sight.

import { add, element, setText } from "../dom.js";

const HEIGHT_PX = 240;
const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false };
const AXIS = {
  minorloglabels: "complete",
  automargin: true,
  fixedrange: true,
  zeroline: false,
  title: { standoff: 6 },
};
/** A figure's own layout goes over this. */
const TEMPLATE = {
  layout: {
    paper_bgcolor: "transparent",
    plot_bgcolor: "transparent",
    colorway: ["#2f9e57", "#e58a00", "#3f8cff"],
    margin: { l: 8, r: 8, t: 8, b: 8 },
    legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom", itemclick: false, itemdoubleclick: false },
    dragmode: false,
    xaxis: AXIS,
    yaxis: AXIS,
  },
};
/** Plotly writes its colours into each element. These take their place, and follow the theme. */
const THEME = `
  text { fill: var(--quiet) !important; }
  .gridlayer path { stroke: var(--edge) !important; }
  .hovertext :is(path, rect) { fill: var(--surface) !important; stroke: var(--edge) !important; }
  .hovertext text { fill: var(--ink) !important; }`;

/** @typedef {{points: {customdata?: Action}[]}} Click */
/** @typedef {{removeAllListeners(name: string): void, on(name: string, then: (click: Click) => void): void}} Plot */
/** @typedef {{react(node: HTMLElement, figure: object): Promise<Plot>}} Plotly */
/** @type {Promise<Plotly> | null} */
let loading = null;

/** @param {string} address */
function load(address) {
  loading ??= new Promise((resolve, reject) => {
    const script = add(document.head, "script");
    script.onload = () => resolve(Reflect.get(window, "Plotly"));
    script.onerror = () => {
      loading = null;
      reject(new Error("The chart could not be fetched. Open this again to try once more."));
    };
    script.src = address;
  });
  return loading;
}

/** Plotly puts its styles in the document, from where they do not reach into a shadow root. */
function plotlyStyles() {
  const style = /** @type {HTMLStyleElement | null} */ (document.getElementById("plotly.js-style-global"));
  return [...(style?.sheet?.cssRules ?? [])].map((rule) => rule.cssText).join("\n");
}

export class ChartView {
  /** @type {NonNullable<Section["chart"]>} */
  figure = {};
  drawn = "";

  /** @param {string} plotly @param {Act} act */
  constructor(plotly, act) {
    this.plotly = plotly;
    this.act = act;
    this.node = element("div", "chart");
    // A root of its own keeps the panel's class names apart from Plotly's.
    const root = this.node.attachShadow({ mode: "open" });
    this.styles = root.appendChild(element("style"));
    this.status = root.appendChild(element("span", "", "Loading the chart…"));
    this.plot = root.appendChild(element("div"));
    new ResizeObserver(() => this.plotFigure()).observe(this.node);
  }

  /** @param {NonNullable<Section["chart"]>} figure */
  draw(figure) {
    this.figure = figure;
    this.node.style.height = `min(${Object(figure.layout).height ?? HEIGHT_PX}px, 62vh)`;
    if (this.drawn) this.plotFigure();
  }

  async plotFigure() {
    const { clientWidth: width, clientHeight: height } = this.node;
    const wanted = JSON.stringify([this.figure, width, height]);
    if (!width || wanted === this.drawn) return;
    this.drawn = wanted;
    const plotly = await load(this.plotly).catch((error) => setText(this.status, error.message));
    if (!plotly || wanted !== this.drawn) return;
    const { data, layout } = structuredClone(this.figure); // Plotly writes into what it is given.
    const font = { family: getComputedStyle(this.node).fontFamily, size: 12 };
    this.status.remove();
    setText(this.styles, plotlyStyles() + THEME);
    const fitted = { ...Object(layout), template: TEMPLATE, font, width, height };
    const plot = await plotly.react(this.plot, { data, layout: fitted, config: CONFIG });
    plot.removeAllListeners("plotly_click");
    plot.on("plotly_click", ({ points }) => this.act(points.find((point) => point.customdata)?.customdata));
  }
}
