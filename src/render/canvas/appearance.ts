/** Says how everything is drawn. Like chalk's level of colour, it is set at the start of a run. */
export const appearance = {
  /** No character outside ASCII is drawn. */
  ascii: false,
  /** Sentences take the place of columns and charts, as for a screen reader. */
  plain: false,
};
