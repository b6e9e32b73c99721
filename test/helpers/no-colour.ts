import chalk from 'chalk';

// Drawings are compared as text, wherever the tests are run from.
chalk.level = 0;
