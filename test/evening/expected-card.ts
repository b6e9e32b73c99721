// The figures of a card, worked out again from docs/saved-games.md.

/** Gives what the person banked in each turn that was all their own. */
function bankedIn({ steps, variant }, seat) {
  const banked = [];
  let [hand, isOwn, mover] = [0, true, undefined];
  for (const { seat: moving, move, faces, isByPerson } of steps) {
    if (moving !== mover) [hand, isOwn, mover] = [0, true, moving];
    isOwn &&= isByPerson;
    const [one = 0, other = 0] = faces;
    if (variant === 'Big Pig' && one === other) hand += one === 1 ? 25 : 4 * one;
    else hand += one + other;
    if (move === 'stand' && moving === seat && isOwn) banked.push(hand);
  }
  return banked;
}

function bestsOf(fresh) {
  const bests = {};
  const note = (label, value) => (bests[label] = Math.max(bests[label] ?? -Infinity, value));
  for (const { game, seat } of fresh) {
    const label = game.variant === 'Pig' ? 'Best turn' : `Best turn, ${game.variant}`;
    if (game.title === 'Pig') bankedIn(game, seat).forEach((points) => note(label, points));
    else if (game.steps.every((step) => step.seat !== seat || step.isByPerson))
      note('Best total', game.scores[seat]);
  }
  return bests;
}

function luckyOf(fresh) {
  if (fresh[0]?.game.title !== 'Doubles') return undefined;
  const { length } = fresh.flatMap(({ game, seat }) =>
    game.steps.filter((step) => step.seat === seat && step.isByPerson && `${step.faces}` === '6,6'),
  );
  return ['not yet', 'once'][length] ?? `${length} times`;
}

/** `seats` has each game of one kind that a person played, with their seat, the oldest first. */
export function figuresOf(seats) {
  const counts = ({ game, seat }) => game.isOver && game.members[seat].playsIt;
  const isWon = ({ game, seat }) => game.winner === seat;
  const results = seats.filter(counts);
  const fresh = seats
    .filter((each) => each === seats.find(({ game }) => game.seed === each.game.seed))
    .filter(({ game }) => game.isOver && !game.hasChosenDice);
  const runs = fresh
    .filter(counts)
    .map((each) => (isWon(each) ? 'w' : ' '))
    .join('')
    .split(' ');
  const cups = results
    .filter(isWon)
    .filter(({ game, seat }) => game.members[seat].wins + 1 === game.series?.wins);
  const figures = {
    ...(results.length === 0
      ? { Finished: 'not yet' }
      : {
          Won: `${results.filter(isWon).length} of ${results.length}`,
          'Wins in a row': Math.max(...runs.map(({ length }) => length)),
        }),
    Cups: cups.length || undefined,
    'Left unfinished': seats.filter(({ game }) => game.isLeft).length || undefined,
    ...bestsOf(fresh),
    'Lucky!': luckyOf(fresh),
  };
  return Object.fromEntries(
    Object.entries(figures).flatMap(([label, value]) =>
      value === undefined ? [] : [[label, `${value}`]],
    ),
  );
}
