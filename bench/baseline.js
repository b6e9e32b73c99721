/**
 * Textbook value iteration for Pig: sweep every position until no value moves by `tolerance`.
 * Returns the chance of winning for the player to move. The tests check the solver against it too.
 */
export function valueIteration(goal, tolerance = 1e-9) {
  const { abs, max } = Math;
  const values = new Float64Array(goal ** 3);
  const win = (own, against, turn) =>
    own + turn >= goal ? 1 : values[(own * goal + against) * goal + turn];
  for (let moved = 1; moved >= tolerance;) {
    moved = 0;
    for (let own = 0; own < goal; own++) {
      for (let against = 0; against < goal; against++) {
        for (let turn = 0; own + turn < goal; turn++) {
          let roll = 1 - win(against, own, 0);
          for (let face = 2; face <= 6; face++) roll += win(own, against, turn + face);
          const value = turn === 0 ? roll / 6 : max(roll / 6, 1 - win(against, own + turn, 0));
          const at = (own * goal + against) * goal + turn;
          moved = max(moved, abs(value - values[at]));
          values[at] = value;
        }
      }
    }
  }
  return win;
}
