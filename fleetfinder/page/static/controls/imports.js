// What the player hands over goes to the server, except a backup, which belongs in the browser's own store.

import { decode, isBackup } from "../store/backup.js";
import { base64, chooseFile } from "./files.js";
import { shrunk } from "./picture.js";

const LARGEST_BACKUP_BYTES = 50_000_000;
/** More than the server takes, so a longer file can be cut here and is still refused for its length. */
const LARGEST_FILE_BYTES = 5_000_000;

export class Imports {
  /** @param {import("../panel.js").Panel} panel */
  constructor(panel) {
    this.panel = panel;
  }

  /** @param {Intent} intent @returns {boolean} Whether it is dealt with here. */
  take(intent) {
    if (intent.upload === "picture") chooseFile("image/*", (file) => this.sendPicture(intent, file));
    else if (intent.upload) chooseFile("", (file) => this.sendFile(intent, file));
    else return intent.do === "open-text" && this.takeText(intent);
    return true;
  }

  /** @param {Intent} intent */
  takeText(intent) {
    const text = String(Object(intent.args?.answers).text);
    if (!isBackup(text)) return false;
    this.panel.session.drafts.settle(intent, null);
    this.panel.drawer.importBackup(text);
    return true;
  }

  /** A picture that is pasted or dropped. @param {Event} event @param {DataTransfer | null} given */
  takePicture(event, given) {
    const action = this.panel.session.reply?.view.paste;
    const file = [...(given?.files ?? [])].find(({ type }) => type.startsWith("image/"));
    if (!action || !file) return;
    event.preventDefault();
    this.sendPicture(action, file);
  }

  /** @param {Action} action @param {File} file */
  async sendPicture(action, file) {
    const args = { ...action.args, picture: await base64(await shrunk(file)) };
    this.panel.session.post({ wait: "Sending the picture…", ...action, upload: "picture", args });
  }

  /** @param {Action} action @param {File} file */
  async sendFile(action, file) {
    const text = decode(await file.slice(0, LARGEST_BACKUP_BYTES).arrayBuffer());
    if (action.do === "open-file" && isBackup(text)) return this.panel.drawer.importBackup(text);
    const args = { ...action.args, file: await base64(file.slice(0, LARGEST_FILE_BYTES)) };
    this.panel.session.post({ wait: "Sending the file…", ...action, args });
  }
}
