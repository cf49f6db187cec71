// Streamlit sends this one script with every reply. It fetches the modules, once, and hands over to them.

/** @typedef {import("./component.js").Component} Component */
/** @typedef {[typeof import("./component.js"), import("./component.js").Main]} Modules */

/** @type {{release: string, modules: Promise<Modules>} | undefined} */
let loaded;

/** @param {Component & {data: {host: string, folder: string}}} component */
export default async function (component) {
  const { host, folder, plotly } = component.data;
  const release = host + folder;
  if (loaded && loaded.release !== release) return location.reload();
  loaded ??= {
    release,
    modules: Promise.all([import(fromRoot(`${host}component.js`)), import(fromRoot(`${folder}main.js`))]),
  };
  const [{ default: show }, main] = await loaded.modules;
  return show({ ...component, data: { ...component.data, plotly: fromRoot(plotly) } }, main);
}

/** Streamlit's script lies in static/js/ under the app's root, wherever a proxy has put that. @param {string} path */
function fromRoot(path) {
  const script = document.querySelector('script[src*="static/js/"]');
  const root = script instanceof HTMLScriptElement ? new URL("../../", script.src) : document.baseURI;
  return new URL(path, root).href;
}
