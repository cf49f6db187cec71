// What a host calls: `play` for a panel to play on, `read` for a page to read, and `chooseTheme`.
//
// Each takes an empty element in a shadow root. The host leaves the top 40 px of the window for its tabs.

import { nameForHomeScreen } from "./home-screen/tags.js";
import { sessionFor } from "./link/session.js";
import { Panel } from "./panel.js";
import { addStyles } from "./theme.js";

export { read } from "./reading.js";
export { chooseTheme } from "./theme.js";

nameForHomeScreen();

/**
 * The host hands each reply to `receive`, the first one too, and calls `close` when the page goes.
 * @param {HTMLElement} root
 * @param {Pick<Greeting, "page" | "parameter">} greeting As in the first reply of the page's `Connection`.
 * @param {(message: object) => void} send Takes a message to `Connection.receive`.
 * @param {string} plotly The address of plotly.min.js.
 */
export async function play(root, greeting, send, plotly) {
  await addStyles(root);
  const session = sessionFor(greeting);
  const panel = new Panel(root, session, plotly);
  session.attach(panel, send);
  return {
    /** @param {Greeting | Reply} reply */
    receive: (reply) => session.receive(reply),
    /**
     * Draw a board before Python has answered, if one of these is the board that it will answer with.
     * @param {Reply | null} last The last reply of an earlier visit.
     * @param {Reply} opening The first reply to a newcomer.
     */
    preview: (last, opening) => session.preview(last, opening),
    close: () => panel.close(),
  };
}
