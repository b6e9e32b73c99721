// What lies on the felt in Doubles: the throw's points, and what each double is worth.
import { withSign } from '../../../common/index.js';
import { faces } from '../../../engine/index.js';
import { type FeltView, sentence, who } from '../../../view/index.js';
import { doublePoints, type Doubles, type HouseRules } from '../rules.js';

function listOfDoubles({ doubleFive }: HouseRules): string[] {
  const twoFives = doubleFive === 'reset' ? 'to 0' : '0';
  return faces.map(
    (face) =>
      `${face} ${face} ${(face === 5 ? twoFives : withSign(doublePoints[face])).padStart(4)}`,
  );
}

const invitation = 'Roll both dice, and score their sum. A double can win or lose a fortune.';

export const felt: FeltView<Doubles> = {
  beforeThrow: ({ state, steps }) => ({
    words: steps === 0 ? invitation : '',
    pointsList: { rows: listOfDoubles(state.houseRules) },
  }),

  after({ seat, faces: [first, second], points, total }, snapshot) {
    const change =
      points === 0 ? 'scores nothing' : `${points > 0 ? 'scores' : 'loses'} ${Math.abs(points)}`;
    return {
      points,
      caption: [sentence`${who(snapshot, seat)} ${change}`, `and has ${total}`],
      pointsList: {
        rows: listOfDoubles(snapshot.state.houseRules),
        highlighted: first === second ? first - 1 : undefined,
      },
    };
  },
};
