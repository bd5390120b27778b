/** Far more than any table has to settle at once. */
const MOST_STEPS = 2_000;

/** Takes a step until there is none to take. Play always gets there; a broken game must fail, not hang the server. */
export function repeat(step: () => boolean): void {
  for (let steps = 0; step(); steps += 1) {
    if (steps === MOST_STEPS) throw new Error("The game's decisions never settle");
  }
}
