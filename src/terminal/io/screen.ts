import { fit, type Size, width, wrapAll } from '../../render/index.js';
import { complain } from './exits.js';

export type Drawing = (size: Size) => string[];
export const nothing: Drawing = () => [];

const [hideCursor, showCursor] = ['\x1b[?25l', '\x1b[?25h'];
const [eraseLine, eraseBelow, eraseAll] = ['\x1b[2K', '\x1b[J', '\x1b[H\x1b[2J'];
const tallestWindow = 200;
const move = (count: number, direction: 'A' | 'C') =>
  count > 0 ? `\x1b[${count}${direction}` : '';

/**
 * The one writer to the terminal. It keeps a frame at the bottom of the output, made of a backdrop
 * and the question under it, and sends all that changed in one turn of the event loop as one write.
 */
export class Screen {
  private backdrop = nothing;
  private question = nothing;
  /** How far the cursor stands from the end of the frame, while text is being typed. */
  private caret?: () => number;
  /** Lines for above the frame: those still to be written, and the latest that were. */
  private above: string[] = [];
  private written: string[] = [];
  private isStartingOver = false;
  private scheduled: NodeJS.Immediate | undefined;
  /** The frame as it was last drawn, and the window's height then. */
  private frame: readonly string[] = [];
  private rows = 0;
  /** Rows of old frames that a shrinking window pushed into the scrollback, beyond reach. */
  private stranded = 0;

  constructor(
    private readonly write: (text: string) => void,
    readonly size: () => Size,
  ) {}

  setBackdrop(drawing: Drawing): void {
    this.backdrop = drawing;
    this.refresh();
  }

  setQuestion(drawing: Drawing, caret?: () => number): void {
    this.question = drawing;
    this.caret = caret;
    this.refresh();
  }

  /** Adds lines above the frame, for good. */
  print(lines: readonly string[]): void {
    this.above.push(...lines);
    this.refresh();
  }

  warn(message: string): void {
    this.stepAside();
    complain(message);
    this.refresh();
  }

  /** Leaves the backdrop in the scrollback, and empties the frame. */
  keepBackdrop(): void {
    this.print(this.backdrop({ ...this.size(), rows: this.size().rows - 1 }));
    this.backdrop = this.question = nothing;
  }

  /** Shows only the question for a while. Returns the function that brings the backdrop back. */
  hideBackdrop(): () => void {
    const { backdrop } = this;
    this.setBackdrop(nothing);
    return () => this.setBackdrop(backdrop);
  }

  /** What a window that has shown nothing else shows now. */
  visible(): string[] {
    const { columns, rows } = this.size();
    return [...wrapAll(this.written.slice(-rows), columns), ...this.frame].slice(-rows);
  }

  /** Takes the frame off the screen, so that others can write there. */
  stepAside(): void {
    this.paint([''], showCursor);
    this.stranded = 0;
  }

  /** Wipes the window, whatever others have left on it, and draws it all again. */
  startOver(): void {
    this.isStartingOver = true;
    this.refresh();
  }

  refresh(): void {
    this.scheduled ??= setImmediate(() => {
      const { columns, rows } = this.size();
      const question = this.question({ columns, rows });
      const backdrop = this.backdrop({ columns, rows: rows - question.length });
      const frame = [...backdrop, ...question].slice(-rows).map((line) => fit(line, columns));
      const end = width(frame.at(-1) ?? '');
      const cursor =
        this.caret === undefined
          ? hideCursor
          : move(Math.min(columns, end - this.caret()), 'C') + showCursor;
      this.paint(frame.length > 0 ? frame : [''], cursor);
    });
  }

  private paint(frame: readonly string[], cursor: string): void {
    clearImmediate(this.scheduled);
    this.scheduled = undefined;
    const { columns, rows } = this.size();
    let lines = [...wrapAll(this.above, columns), ...frame];
    let start = move(this.rowsToTop(), 'A');
    if (this.isStartingOver) {
      lines = [...wrapAll(this.written, columns), ...lines].slice(-Math.max(rows, lines.length));
      start = eraseAll;
    }
    const body = lines.map((line) => eraseLine + line).join('\n');
    if (this.above.length > 0 || this.isStartingOver) this.stranded = 0;
    this.written = [...this.written, ...this.above].slice(-tallestWindow);
    this.isStartingOver = false;
    this.above = [];
    this.frame = frame;
    this.write(`${hideCursor}\r${start}${body}${eraseBelow}\r${cursor}`);
  }

  /** A narrower window has rewrapped the old frame, and a taller one has pulled stranded rows back. */
  private rowsToTop(): number {
    const { columns, rows } = this.size();
    const returned = Math.min(this.stranded, Math.max(0, rows - this.rows));
    const height = this.frame
      .slice(0, -1)
      .reduce((sum, line) => sum + (Math.ceil(width(line) / (columns + 1)) || 1), returned);
    this.stranded += Math.max(0, height - (rows - 1)) - returned;
    this.rows = rows;
    return height;
  }
}
