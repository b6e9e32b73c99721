import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const builtIns =
  'Array, Boolean, Float64Array, JSON, Map, Math, Number, Object, Reflect, Set, String';

/** In jest's sandbox, each use of a global is a slow call out of it. Constants of the same names are not. */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${builtIns} } = globalThis;`, this.context);
  }
}
