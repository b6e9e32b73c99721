// Replaces inquirer's editor prompt in the bundle. No question uses it, and its 600 kB of
// character tables would be parsed before the first menu.
export default undefined;
