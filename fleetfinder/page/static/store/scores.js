// The score against each opponent, from the rows of the saved games.

/** A row of version 2 has its result only in words. @param {Summary} summary */
function resultOf({ result, key, progress }) {
  if (result || !key) return result;
  return /** @type {const} */ (["won", "lost"]).find((word) => progress.startsWith(word));
}

/** In the order in which the opponents first appear. @param {Summary[]} summaries */
export function scoresOf(summaries) {
  /** @type {Map<string, {won: number, lost: number}>} */
  const scores = new Map();
  for (const summary of summaries) {
    const [title, result] = [summary.title, resultOf(summary)];
    if (!title || !result) continue;
    const score = scores.get(title) ?? { won: 0, lost: 0 };
    scores.set(title, { ...score, [result]: score[result] + 1 });
  }
  return [...scores].map(([title, { won, lost }]) => `You ${won}–${lost} ${title}`);
}
