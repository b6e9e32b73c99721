/** How everything is drawn. Like chalk's level of colour, it is set once, when the program starts. */
export const appearance = {
  /** No character outside ASCII is drawn. */
  ascii: false,
  /** Sentences take the place of tables and charts, as for a screen reader. */
  plain: false,
};
