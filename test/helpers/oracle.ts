/** Each of the 36 throws of two dice, written out again from the rules so as to share no code. */
export const throwsOf = (variant) =>
  [1, 2, 3, 4, 5, 6].flatMap((a) =>
    [1, 2, 3, 4, 5, 6].map((b) => {
      if (variant === 'one-die') return a === 1 ? 'bust' : a;
      if (a + b === 2) return variant === 'big' ? 25 : 'wipeout';
      if (a === 1 || b === 1) return 'bust';
      return variant === 'big' && a === b ? 4 * a : a + b;
    }),
  );

/** Plain value iteration. Gives the chances after Roll and after Stand. */
export function iterate({ goal, variant }) {
  const all = throwsOf(variant);
  const throws = [...new Set(all)].map((outcome) => ({
    outcome,
    ways: all.filter((each) => each === outcome).length,
  }));
  const values = new Float64Array(goal ** 3);
  const place = (own, against, turn) => (own * goal + against) * goal + turn;
  const win = (own, against, turn) => (own + turn >= goal ? 1 : values[place(own, against, turn)]);
  function odds(own, against, turn) {
    const after = (outcome) =>
      typeof outcome === 'number'
        ? win(own, against, turn + outcome)
        : 1 - win(against, outcome === 'bust' ? own : 0, 0);
    const stand = own + turn >= goal ? 1 : 1 - win(against, own + turn, 0);
    return {
      roll: throws.reduce((sum, { outcome, ways }) => sum + ways * after(outcome), 0) / 36,
      stand: turn > 0 ? stand : null,
    };
  }
  for (let moved = 1; moved > 1e-13;) {
    moved = 0;
    for (let own = goal - 1; own >= 0; own--)
      for (let against = goal - 1; against >= 0; against--)
        for (let turn = goal - own - 1; turn >= 0; turn--) {
          const { roll, stand } = odds(own, against, turn);
          const value = roll > stand ? roll : stand;
          const change = value - values[place(own, against, turn)];
          if (change * change > moved * moved) moved = change < 0 ? -change : change;
          values[place(own, against, turn)] = value;
        }
  }
  return odds;
}
