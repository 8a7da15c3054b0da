// Questions to the server about what is being typed, of which only the latest matters.

const PATIENCE_MS = 8000;
const RETRY_MS = 3000;

/**
 * Gives a function that asks, and resolves to whether that question was answered and is still the latest.
 * An unanswered question is repeated until there is a newer one.
 * @param {(answer: any) => void} answered
 * @param {() => void} unanswered
 */
export function latestAnswer(answered, unanswered) {
  let latest = 0;
  /** @param {string} path @param {URLSearchParams} query */
  return async function ask(path, query) {
    const number = ++latest;
    const answer = await fetch(`${path}?${query}`, { signal: AbortSignal.timeout(PATIENCE_MS) })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (number !== latest) return false;
    if (answer) answered(answer);
    else {
      unanswered();
      setTimeout(() => number === latest && ask(path, query), RETRY_MS);
    }
    return Boolean(answer);
  };
}
