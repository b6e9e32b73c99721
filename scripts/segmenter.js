// Stands in for Intl.Segmenter in the bundled text libraries. The real one crashes a Node that was
// built with small ICU, so ASCII and the program's own glyphs, none of which join, never reach it.
const simple = /^[\0-\x7f·…\u2190-\u25ff❯]*$/;

class Segmenter {
  #real;

  segment(input) {
    if (!simple.test(input)) return (this.#real ??= new globalThis.Intl.Segmenter()).segment(input);
    const segments = Array.from(input, (segment, index) => ({ segment, index, input }));
    return Object.assign(segments, { containing: (index) => segments[index] });
  }
}

export { Segmenter as 'Intl.Segmenter' };
