// The score against each opponent, from the rows of the saved games.

/** In the order in which the opponents first appear. @param {Summary[]} summaries */
export function scoresOf(summaries) {
  /** @type {Map<string, {won: number, lost: number}>} */
  const scores = new Map();
  for (const { title, result } of summaries) {
    if (!title || !result) continue;
    const score = scores.get(title) ?? { won: 0, lost: 0 };
    scores.set(title, { ...score, [result]: score[result] + 1 });
  }
  return [...scores].map(([title, { won, lost }]) => `You ${won}–${lost} ${title}`);
}
