// Shows text in a snapshot as a player sees it, with no quotes around it.
module.exports = {
  test: (value) => typeof value === 'string',
  serialize: (text) => text,
};
