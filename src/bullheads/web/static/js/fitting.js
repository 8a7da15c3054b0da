// Fitting cards into the room that there is.

/** A card's height over its width. */
export const CARD_SHAPE = 1.4;
/** The same for the part of a card with its heads and its number. */
export const HEAD_SHAPE = 0.92;

export const pixelsPerRem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/**
 * The grid in which so many cards come out largest.
 * @param {number} count
 * @param {(across: number, lines: number) => number} sizeIn
 */
export function bestGrid(count, sizeIn) {
  const grids = Array.from({ length: Math.max(count, 1) }, (_, index) => {
    const [lines, across] = [index + 1, Math.ceil(Math.max(count, 1) / (index + 1))];
    return { across, lines, size: sizeIn(across, lines) };
  });
  return grids.reduce((best, other) => (other.size > best.size ? other : best));
}
