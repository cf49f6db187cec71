// A name and an icon for a phone's home screen. They are added here, so that every host has them.

const NAME = "Fleetfinder";

export function nameForHomeScreen() {
  const address = (/** @type {string} */ file) => new URL(file, import.meta.url).href;
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: address("manifest.json") }),
    Object.assign(document.createElement("link"), { rel: "apple-touch-icon", href: address("icon-180.png") }),
    Object.assign(document.createElement("meta"), { name: "apple-mobile-web-app-title", content: NAME }),
  );
}
