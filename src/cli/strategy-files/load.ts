// Loads a user's file, whichever way it exports and whatever it is called.
import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { Failure, lineEnd, listed, messageOf } from '../../common/index.js';
import { decodeFile } from '../../storage/decode.js';
import { causeOf } from '../../storage/files.js';
import { adviceOnPattern } from './messages.js';

/** Describes what a strategy file threw, with the line's number if that is in the file. */
export function describeThrown(thrown: unknown, file: string): string {
  const path = realpathSync(file);
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  const frame = stack
    .split('\n')
    .find(
      (line) =>
        /^\s+at /.test(line) &&
        [path, pathToFileURL(path).href].some((place) => line.includes(`${place}:`)),
    );
  const line = /:(\d+):\d+\)?$/.exec(frame ?? '')?.[1];
  const firstLine = messageOf(thrown).split('\n')[0]!;
  const message = firstLine.slice(0, 200).replace(/\.$/, '');
  return `threw an error${line ? ` at line ${line}` : ''}: ${message}.`;
}

/**
 * Node gives the line of a syntax error only when the error ends a process, so another process
 * checks the source.
 */
function syntaxErrorIn(source: string): string | undefined {
  const { stderr } = spawnSync(process.execPath, ['--check', '--input-type=module'], {
    input: source,
    encoding: 'utf8',
  });
  const [, line, message] = /^\[stdin\]:(\d+)[^]*^SyntaxError: (.*)/m.exec(stderr) ?? [];
  if (!line) return undefined;
  const isCurly = /[\u2018-\u201d]/.test(source.split(lineEnd)[Number(line) - 1] ?? '');
  return `It has a syntax error at line ${line}: ${message}.${isCurly ? " Make the curly quotes there straight, like '." : ''}`;
}

/**
 * Runs a file as CommonJS if it compiles as that, and otherwise as a module. Its ending and any
 * package.json are ignored.
 */
async function runSource(
  path: string,
  source: string,
): Promise<{ exported: unknown; isModule: boolean }> {
  let script;
  try {
    script = compileFunction(source, ['module', 'exports', 'require', '__filename', '__dirname'], {
      filename: path,
    });
  } catch {
    const url = pathToFileURL(path).href;
    // The hook makes Node load this one file as a module, from the text that has been read.
    const hook = `let file; export const initialize = (data) => { file = data; };
      export const load = (url, context, next) =>
        url === file.url ? { format: 'module', source: file.source, shortCircuit: true } : next(url, context);`;
    register(`data:text/javascript,${encodeURIComponent(hook)}`, { data: { url, source } });
    return { exported: await import(url), isModule: true };
  }
  const module = { exports: {} };
  script.call(module.exports, module, module.exports, createRequire(path), path, dirname(path));
  return { exported: module.exports, isModule: false };
}

function readSource(file: string): string {
  try {
    if (!statSync(file).isFile()) throw new Error('it is not a file');
    return decodeFile(readFileSync(file));
  } catch (error) {
    throw new Failure(adviceOnPattern(file) ?? `It cannot be read: ${causeOf(error)}.`);
  }
}

const comments = /\/\/.*|\/\*[^]*?\*\//g;
/** This matches the name in `function name`, or a name that a function is assigned to. */
const declarations =
  /\bfunction\s+([\w$]+)|(?<![.\w$])([\w$]+)\s*=\s*(?:function\b|(?:\([^)]*\)|[\w$]+)\s*=>)/g;

/** Gives advice for a file with no default export, and lists its functions if it has several. */
function howToExport(source: string, exports: Record<string, unknown>, isModule: boolean): string {
  const declared = [...source.replace(comments, '').matchAll(declarations)].map(
    (match) => match[1] ?? match[2]!,
  );
  const exported = Object.keys(exports).filter((name) => typeof exports[name] === 'function');
  const names = [...new Set([...declared, ...exported])].map((name) =>
    !isModule && exported.includes(name) ? `module.exports.${name}` : name,
  );
  const isCommonJs = !isModule && (exported.length > 0 || /\brequire\(/.test(source));
  const line = (name: string) => `${isCommonJs ? 'module.exports =' : 'export default'} ${name};`;
  if (names.length === 0) return 'Start the function with: export default';
  if (names.length === 1) return `Add this line at its end: ${line(names[0]!)}`;
  return `It has the functions ${listed(names, 'and')}. Add a line at its end with the name of your strategy: ${line('NAME')}`;
}

export async function loadFunction(file: string): Promise<(argument: object) => unknown> {
  const source = readSource(file);
  const { exported, isModule } = await runSource(realpathSync(file), source).catch(
    (error: unknown) => {
      throw new Failure(
        (error instanceof SyntaxError && syntaxErrorIn(source)) ||
          `While loading, it ${describeThrown(error, file)}`,
      );
    },
  );
  const exports = Object(exported) as Record<string, unknown>;
  const decide = typeof exported === 'function' ? exported : exports.default;
  if (typeof decide === 'function') return decide as (argument: object) => unknown;

  throw new Failure(
    `It has no function as its default export. ${howToExport(source, exports, isModule)}`,
  );
}
