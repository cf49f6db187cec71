// What has been filled in on a page's forms and not yet accepted, and why it was refused.
// It is kept in the tab's storage, so it outlasts its drawer and a reload.

import { parsed, write } from "../store/storage.js";

/** A form is known by its action. @param {Action} action */
export function formName({ do: what, args }) {
  return JSON.stringify([what, { ...args, answers: undefined }]);
}

export class Drafts {
  /** The latest refusal, until its field is changed or the player goes on. @type {Refusal & {form: string} | null} */
  refusal = null;
  /** The forms that are sent and not yet answered. @type {Set<string>} */
  awaited = new Set();

  /** @param {Storage | null} storage @param {string} page */
  constructor(storage, page) {
    this.storage = storage;
    this.key = `fleetfinder:drafts:${page}`;
    /**
     * For each field of each form: its text, and the server's value that this was typed over.
     * @type {Record<string, {text: string, over: string} | undefined>}
     */
    this.typed = { ...parsed(storage?.getItem(this.key)) };
  }

  /** What a field is to show. A new value from the server ends its draft. @param {string} form @param {Field} field */
  text(form, field) {
    const draft = this.typed[form + field.name];
    if (draft?.over === given(field)) return draft.text;
    if (draft) this.put(form + field.name, undefined);
    return field.value ?? "";
  }

  /** @param {string} form @param {Field} field @param {string} text */
  keep(form, field, text) {
    this.put(form + field.name, { text, over: given(field) });
    if (this.refusal?.form === form && [field.name, undefined].includes(this.refusal.field))
      this.refusal = null;
  }

  /** @param {string} form @param {Field} field */
  drop(form, field) {
    this.put(form + field.name, undefined);
  }

  /** Something that the player did has been answered. @param {Intent & {seq?: number}} sent @param {Refusal | null} refusal */
  settle(sent, refusal) {
    const form = formName(sent);
    this.awaited.delete(form);
    this.refusal = refusal && refusal.seq === sent.seq ? { ...refusal, form } : null;
    if (this.refusal || sent.keepsDraft) return;
    for (const [name, text] of Object.entries(sent.args?.answers ?? {})) {
      // What was typed after it was sent is a new draft.
      if (this.typed[form + name]?.text === text) this.put(form + name, undefined);
    }
  }

  /** @param {string} key @param {{text: string, over: string} | undefined} draft */
  put(key, draft) {
    this.typed[key] = draft;
    write(this.storage, this.key, JSON.stringify(this.typed));
  }
}

/** A crop's draft belongs to its photo, for which the length stands. @param {Field} field */
function given({ value = "", photo }) {
  return photo ? `${value} of ${photo.length}` : value;
}
