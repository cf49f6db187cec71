// What this release of the site is made of. The build writes it into every HTML page.

/** @type {Release} */
export const release = JSON.parse(document.getElementById("release")?.textContent ?? "");

/** The site's root, under whatever sub-path. */
export const root = document.baseURI;

/** The address of a file in this release's own folder. @param {string} path */
export function inRelease(path) {
  return `${root}${release.name}/${path}`;
}
