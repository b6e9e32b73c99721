import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { Failure } from '../common/index.js';

/** A relative path would make the history follow the working folder, so it counts as not set. */
const absolute = (path = '') => (isAbsolute(path) ? path : undefined);

function userFolder(): string {
  let folder;
  try {
    folder = absolute(homedir());
  } catch {
    // The system does not know this user, as in many containers.
  }
  if (folder) return folder;
  throw new Failure(
    'This user has no home folder for saved games. Set ROLLSTAND_HOME to a folder.',
  );
}

export const recordExtension = '.jsonl';

/** Where the saved games and the preferences are kept. */
export class Home {
  /**
   * The records that this run has not been able to write, by their IDs and the oldest first. Each
   * gives the text that is read in place of its file, so that no move is ever rolled back.
   */
  readonly unwritten = new Map<string, () => string>();

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly platform: NodeJS.Platform,
  ) {}

  /** This throws a Failure if the user has no folder, so it is worked out only when needed. */
  get path(): string {
    const { env, platform } = this;
    if (env.ROLLSTAND_HOME) return env.ROLLSTAND_HOME;
    if (platform === 'darwin') return join(userFolder(), 'Library/Application Support/rollstand');
    if (platform === 'win32')
      return join(
        absolute(env.LOCALAPPDATA) ?? join(userFolder(), 'AppData/Local'),
        'rollstand/Data',
      );
    return join(absolute(env.XDG_DATA_HOME) ?? join(userFolder(), '.local/share'), 'rollstand');
  }

  /** The path of the record with this ID. */
  pathOf(id: string): string {
    return join(this.path, id + recordExtension);
  }

  make(): void {
    mkdirSync(this.path, { recursive: true, mode: 0o700 });
  }
}
