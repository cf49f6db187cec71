// What the build writes into the site (building/release.py), and what the workers say (worker.py).

interface Pack {
  /** From the site's root. */
  address: string;
  bytes: number;
}

/** An address of the site: a game's panel, or its page of help. */
interface Route {
  title: string;
  /** The name of the game's page, which the two share. */
  page: string;
  parameter: string;
  path: string;
  isHelp: boolean;
}

interface Release {
  /** Also the name of its folder. */
  name: string;
  /** Releases with the same word here can draw each other's views. */
  views: string;
  packs: Record<string, Pack>;
  routes: Route[];
}

/** A job for the helper. */
type Order = [page: string, number: number, job: Uint8Array, secondsToStart: number];

interface Answer {
  reply: Greeting | Reply;
  wantsHelp: boolean;
  /** In seconds, for a job that has just been ordered. */
  patience: number;
}
