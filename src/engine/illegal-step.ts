/** A step or a change of players that the rules do not allow. */
export class IllegalStep extends Error {
  override name = 'IllegalStep';
}
