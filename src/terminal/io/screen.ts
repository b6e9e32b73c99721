import { Writable } from 'node:stream';
import { cursorDown, cursorHide, cursorShow, cursorTo } from '@inquirer/ansi';
import { type Size, wrapAll } from '../../render/index.js';

export type Drawing = (size: Size) => string[];
export const nothing: Drawing = () => [];

const [saveCursor, restoreCursor] = ['\x1b7', '\x1b8'];
export const eraseLine = '\x1b[2K';
const eraseBelow = '\x1b[J';
/** A terminal that knows these two shows nothing of a frame until it has all of it. */
const [startFrame, endFrame] = ['\x1b[?2026h', '\x1b[?2026l'];

interface Question {
  /** How many rows to keep free for it. */
  readonly rows: number;
  /** Called when the question has been wiped off the screen. */
  readonly onErased: () => void;
}

/**
 * The one writer to the terminal. From the top it shows the board, then any messages, then either
 * the question that inquirer draws or a footer. All that changes in one turn of the event loop is
 * sent as one write.
 */
export class Screen {
  /** The last frame, without the question. */
  lines: string[] = [];
  private board = nothing;
  private messages: string[] = [];
  private footer = nothing;
  private question?: Question;
  /** The row at which the question stands, once it has been put on the screen. */
  private questionRow?: number;
  private questionStream?: Writable;
  private questionOutput = '';
  private scheduled?: NodeJS.Immediate;

  constructor(
    private readonly write: (text: string) => void,
    readonly size: () => Size,
  ) {}

  setBoard(drawing: Drawing): void {
    this.board = drawing;
    this.refresh();
  }

  /** The lines stay until the next question has been answered. */
  say(lines: readonly string[]): void {
    this.messages.push(...lines);
    this.refresh();
  }

  /** Takes the place of the question. */
  setFooter(drawing: Drawing): void {
    this.eraseQuestion();
    this.question = undefined;
    this.footer = drawing;
  }

  /** The room that the messages leave for the board and a question. */
  room(): Size {
    const { columns, rows } = this.size();
    return { columns, rows: rows - this.drawMessages().length };
  }

  /** Gives the stream on which inquirer draws the question. */
  openQuestion(question: Question): Writable {
    this.setFooter(nothing);
    const stream: Writable = new Writable({
      decodeStrings: false,
      write: (text: string, _encoding, done) => {
        // A line feed on the last row would scroll the board away, and moving down does not.
        if (stream === this.questionStream)
          this.questionOutput += text.replaceAll('\n', `\r${cursorDown()}`);
        this.refresh();
        done();
      },
    });
    this.question = question;
    this.questionStream = stream;
    this.questionOutput = cursorShow;
    // inquirer gets the window's last column too, which the board leaves empty.
    return Object.assign(stream, { columns: this.size().columns + 1 });
  }

  /** What inquirer drew last stays in view, until a footer or another question replaces it. */
  closeQuestion(): void {
    this.questionStream = undefined;
    this.clearMessages();
  }

  clearMessages(): void {
    this.messages = [];
    this.refresh();
  }

  /** A question that is still open is then asked again, so this also draws the whole screen anew. */
  eraseQuestion(): void {
    this.question?.onErased();
    this.questionRow = this.questionStream = undefined;
    this.questionOutput = '';
    this.refresh();
  }

  refresh(): void {
    this.scheduled ??= setImmediate(() => {
      this.scheduled = undefined;
      this.paint();
    });
  }

  private drawMessages(): string[] {
    const { columns, rows } = this.size();
    return wrapAll(this.messages.slice(-rows), columns).slice(-Math.ceil(rows / 3));
  }

  private paint(): void {
    const { columns, rows: room } = this.room();
    const footer = this.footer(this.size());
    const rows = Math.max(0, room - footer.length - (this.question?.rows ?? 0));
    const board = this.board({ columns, rows }).slice(0, rows);
    const lines = [...board, ...this.drawMessages(), ...footer];
    const isPlaced = this.questionRow !== undefined;
    if (isPlaced && this.questionRow !== lines.length) return this.eraseQuestion();

    const frame = [
      startFrame,
      isPlaced ? '' : cursorTo(0, lines.length) + eraseBelow,
      this.questionOutput,
      this.questionStream ? '' : cursorHide,
      saveCursor,
      ...lines.map((line, row) => cursorTo(0, row) + eraseLine + line),
      restoreCursor,
      endFrame,
    ];
    this.questionRow = this.question && lines.length;
    this.questionOutput = '';
    this.lines = lines;
    this.write(frame.join(''));
  }
}
