/**
 * A list of whole numbers, kept outside JavaScript's heap. Node lets the heap grow to four times what
 * it holds, and a long film has over a million numbers.
 */
export class NumberList {
  private room = new Uint32Array(16);
  private length = 0;

  add(number: number): void {
    if (this.length === this.room.length) {
      const full = this.room;
      this.room = new Uint32Array(2 * full.length);
      this.room.set(full);
    }
    this.room[this.length++] = number;
  }

  get all(): Uint32Array {
    return this.room.subarray(0, this.length);
  }
}
