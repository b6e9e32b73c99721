import { Writable } from 'node:stream';
import { cursorDown, cursorHide, cursorShow, cursorTo } from '@inquirer/ansi';
import chalk from 'chalk';
import { type Size, type Styled, toAnsi, wrapAll } from '../../render/index.js';

/** Draws a board. It has to place the messages itself, so that a message need not move the rest. */
export type Drawing = (size: Size, messages: readonly Styled[]) => readonly Styled[];
type Footer = (size: Size) => readonly Styled[];

export const noFooter: Footer = () => [];
export const messagesAlone = ({ columns }: Size, messages: readonly Styled[]): Styled[] =>
  wrapAll(messages, columns);

const [saveCursor, restoreCursor] = ['\x1b7', '\x1b8'];
export const eraseLine = '\x1b[2K';
const eraseBelow = '\x1b[J';
/** A terminal that knows these two codes shows nothing of a frame until it has all of it. */
const [startFrame, endFrame] = ['\x1b[?2026h', '\x1b[?2026l'];

interface Question {
  /** How many rows to keep free for it. */
  readonly rows: number;
  /** This is called when the question has been wiped off the screen. */
  readonly onErased: () => void;
}

/**
 * The one writer to the terminal. From the top it shows the board with any messages, and then
 * either the question that inquirer draws or a footer. All that changes in one turn of the event
 * loop is sent as one write, which has only the rows that differ from the last frame.
 */
export class Screen {
  /** The last frame, without the question. */
  lines: readonly Styled[] = [];
  /** The last frame as it was sent, unless the terminal may be showing something else. */
  private sent?: readonly string[];
  /** Whether parts of a question may still be on the screen, under the rows that were sent. */
  private hasQuestionRemains = false;
  private board: Drawing = messagesAlone;
  private messages: Styled[] = [];
  private footer = noFooter;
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

  /** Shows messages, which stay until the next question has been answered. */
  say(lines: readonly Styled[]): void {
    this.messages.push(...lines);
    // An open question now has less room.
    if (this.questionStream) this.eraseQuestion();
    this.refresh();
  }

  /** Shows a footer in place of the question. */
  setFooter(drawing: Footer): void {
    this.eraseQuestion();
    this.question = undefined;
    this.footer = drawing;
  }

  /** Gives the size that is left once the messages have their rows. */
  room(): Size {
    const { columns, rows } = this.size();
    return { columns, rows: rows - this.drawMessages().length };
  }

  /** Gives the stream on which inquirer draws the question. */
  openQuestion(question: Question): Writable {
    this.setFooter(noFooter);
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

  /** Draws everything again, after a resize or after something else has drawn on the terminal. */
  redraw(): void {
    this.sent = undefined;
    this.eraseQuestion();
  }

  /** Wipes the question off the screen. If it is still open, it is then asked again. */
  eraseQuestion(): void {
    this.hasQuestionRemains ||= this.questionRow !== undefined;
    this.question?.onErased();
    this.questionRow = this.questionStream = undefined;
    this.questionOutput = '';
    this.refresh();
  }

  /** Has the screen painted in the next turn of the event loop. */
  refresh(): void {
    this.scheduled ??= setImmediate(() => {
      this.scheduled = undefined;
      this.paint();
    });
  }

  /** Only the latest messages are shown, in a third of the window at most. */
  private drawMessages(): Styled[] {
    const { rows } = this.size();
    return messagesAlone(this.size(), this.messages.slice(-rows)).slice(-Math.ceil(rows / 3));
  }

  private paint(): void {
    const { columns, rows: height } = this.size();
    const footer = this.footer(this.size()).slice(0, height);
    const rows = Math.max(0, height - footer.length - (this.question?.rows ?? 0));
    const lines = [...this.board({ columns, rows }, this.drawMessages()).slice(0, rows), ...footer];
    const isQuestionPlaced = this.questionRow !== undefined;
    // If the board's height has changed, the question is misplaced and must be asked again.
    if (isQuestionPlaced && this.questionRow !== lines.length) return this.eraseQuestion();

    this.lines = lines;
    // Each row begins with a reset, in case another program has left a colour switched on.
    this.send(
      lines.map((line) => chalk.reset(toAnsi(line))),
      height,
    );
  }

  /** Writes the rows that differ from the last frame, and whatever inquirer has drawn since. */
  private send(texts: readonly string[], height: number): void {
    const { sent } = this;
    const changes = texts.flatMap((text, row) =>
      text === sent?.[row] ? [] : cursorTo(0, row) + eraseLine + text,
    );
    const hasOldRowsBelow = !sent || this.hasQuestionRemains || texts.length < sent.length;
    // A new question needs empty rows, and one that is already there must be left alone.
    const clearsBelow =
      this.questionRow === undefined && (hasOldRowsBelow || this.question !== undefined);
    const frame = [
      startFrame,
      // If the frame fills the window, there is no row below it, and the terminal would erase the
      // last row instead.
      clearsBelow && texts.length < height ? cursorTo(0, texts.length) + eraseBelow : '',
      this.questionOutput,
      this.questionStream ? '' : cursorHide,
      saveCursor,
      ...changes,
      restoreCursor,
      endFrame,
    ];
    const hasChanged = clearsBelow || this.questionOutput !== '' || changes.length > 0;
    this.questionRow = this.question && texts.length;
    this.questionOutput = '';
    this.hasQuestionRemains = false;
    this.sent = texts;
    if (hasChanged) this.write(frame.join(''));
  }
}
