// A picture of a puzzle: shrinking it for its trip to the server, and showing it beside the draft.

import { add, element, setAttribute } from "../dom.js";

const LONGEST_SIDE_PX = 2000;
const JPEG_QUALITY = 0.9;
/** A file no larger than this goes as it is, so a screenshot loses nothing. */
const SMALL_BYTES = 600_000;

/**
 * The picture, upright and small. What the browser cannot draw is cut short and sent all the
 * same, for the server to say what it is.
 * @param {Blob} file
 * @returns {Promise<Blob>}
 */
export async function shrunk(file) {
  const image = file.size > SMALL_BYTES ? await createImageBitmap(file).catch(() => null) : null;
  return image ? redrawn(image) : file.slice(0, SMALL_BYTES);
}

/** @param {ImageBitmap} image @returns {Promise<Blob>} */
function redrawn(image) {
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(image.width, image.height));
  const canvas = element("canvas");
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  const pen = canvas.getContext("2d");
  if (pen) {
    Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  image.close();
  return new Promise((resolve) =>
    canvas.toBlob((blob) => resolve(blob ?? new Blob()), "image/jpeg", JPEG_QUALITY),
  );
}

/** The photo stands in the dock if there is room. Its button lays it over the board, square on square. */
export class PhotoView {
  /** @param {import("./controls.js").Controls} controls @param {HTMLElement} board */
  constructor(controls, board) {
    this.board = board;
    this.image = element("img", "photo");
    this.image.alt = "Your picture of the puzzle";
    controls.fleet.node.before(this.image);
    this.button = add(controls.advice, "button", "button", "Photo");
    this.button.onclick = this.image.onclick = () => this.lay(!board.classList.contains("under-photo"));
  }

  /** @param {boolean} isOver */
  lay(isOver) {
    this.board.classList.toggle("under-photo", isOver);
    setAttribute(this.button, "aria-pressed", isOver);
  }

  /** @param {string} photo */
  draw(photo = "") {
    this.button.hidden = this.image.hidden = !photo;
    if (photo === (this.image.getAttribute("src") ?? "")) return;
    setAttribute(this.image, "src", photo || null);
    this.board.style.setProperty("--photo", `url(${JSON.stringify(photo)})`);
    this.lay(false);
  }
}
