// Streamlit sends this one script with every reply. It fetches the modules, once, and hands over to them.

/** @type {{folder: string, main: Promise<typeof import("./main.js")>} | undefined} */
let loaded;

/** @param {Component} component */
export default async function (component) {
  const { folder } = component.data;
  if (loaded && loaded.folder !== folder) return location.reload(); // The server is of another release.
  // Streamlit's own script lies in static/js/ under the app's root, wherever a proxy has put that.
  const script = document.querySelector('script[src*="static/js/"]');
  const root = script instanceof HTMLScriptElement ? new URL("../../", script.src) : document.baseURI;
  loaded ??= { folder, main: import(new URL(`${folder}main.js`, root).href) };
  return (await loaded.main).default(component);
}
