// Sends a score pad's game to a club, and puts the server's questions to the player.

import { word } from "./words.js";

const PATIENCE_MS = 15_000;

/**
 * Resolves to null once the game is stored. Otherwise it gives the reason, which is empty if the player said no.
 * @param {string} address
 * @param {URLSearchParams} game
 * @param {boolean} counted Whether the player has set out to correct it.
 */
export async function sendGame(address, game, counted) {
  const topics = new Set(counted ? ["newcomers"] : ["correction", "twin", "newcomers"]);
  try {
    for (;;) {
      const body = new URLSearchParams([...game, ["counted", String(counted)]]);
      for (const topic of topics) body.append("ask", topic);
      const answer = await fetch(address, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
      if (answer.status === 204) return null;
      if (!answer.ok) {
        // A proxy's own error says nothing about what the server did.
        const told = answer.headers.get("content-type")?.startsWith("text/plain");
        return told && [400, 404, 429, 503].includes(answer.status)
          ? await answer.text()
          : word("answerLost");
      }
      const { ask, text } = await answer.json();
      if (!confirm(text)) return "";
      topics.delete(ask);
    }
  } catch {
    return word("answerLost");
  }
}
