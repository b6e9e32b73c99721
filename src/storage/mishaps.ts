// What editors, chats, mail and shells do to a record, and how to undo it.
const plainText = 'Save it as plain text.';
const oneLine = 'The header and each step need one line each';

/** The first that matches a line is the cause. */
const inLine: readonly (readonly [RegExp, string])[] = [
  [/\0/, 'It holds zero bytes, as a power cut leaves them. Delete from there to the end.'],
  [/^(```|~~~)/, "It is a chat's code fence. Delete the line."],
  [/[{,:] ?[“”„«»]/, 'Its quotes have been made curly. Make them straight, like ".'],
  [/&(quot|#34|#x22);|<\/?\w+[ >/]/, `It has been turned into HTML. ${plainText}`],
  [/\{ ?""\w|^"\{/, `Its quotes have been doubled or escaped, as by a spreadsheet. ${plainText}`],
  [/\{ ?\\"/, 'Its quotes have backslashes before them. Delete those.'],
  [/\{ ?'?\w+'? ?:/, 'Its double quotes are gone, as when a shell echoes it. Put them back.'],
  [
    /^[^{]+\{\W*\w+\W*:/,
    'Something stands before the "{", such as a name, a number or a mail\'s ">". Delete that from each line.',
  ],
  [/\}[\s,]*\{\s*"(seat|end|format)"/, `Several lines have run together. ${oneLine}.`],
  [
    /^\{.*\}\s*,$|,\s*[}\]]/,
    'It ends with a comma, or has one before a bracket. Delete the comma.',
  ],
  [
    /:\s*-?(NaN|Infinity|None|True|False|undefined)\b/,
    'It holds a word such as NaN or None, which JSON does not have.',
  ],
  [/^\{.*\}[^}\]",]+$/, 'Something stands after the last "}". Delete that.'],
  [/[{,:][\xa0\u200b-\u200d\u2060\ufeff]/, 'It holds special or invisible spaces. Delete them.'],
  [
    /^\{.*=$/,
    'It is a mail\'s source, with lines broken at "=". Copy the record from the mail as it is shown.',
  ],
  [/^\{.*(\.\.\.|…)$/, 'It has been shortened to fit a window. Copy the file itself.'],
  [
    /^[[{]$|^\{.*[^}]$/,
    `It has been pretty-printed, wrapped or cut. ${oneLine}, so join the parts again.`,
  ],
  [/^[^{]*$/, 'It is no part of a record. Delete the line.'],
];

/** Kinds of file, by how their text begins. */
const wholeFile: readonly (readonly [RegExp, string])[] = [
  [/^\s*$/, 'The file is empty.'],
  [
    /^(PK\x03\x04|\x1f\ufffd)/,
    'It is a zipped file or a document. Unpack it, or save it as plain text.',
  ],
  [/^\{\\rtf/, `It is rich text. ${plainText}`],
  [/^[\0\ufeff\ufffd]*\{\0+"\0/, 'It is in UTF-32. Save the file as UTF-8.'],
  [/^[^\n]*\+ACI-format/, 'It is in UTF-7. Save the file as UTF-8.'],
  [/^ï»¿/, 'It was read in the wrong encoding and saved again. Use the original, in UTF-8.'],
  [
    /^\s*\[\s*\{\s*"format"/,
    `It has been made into a JSON array. ${oneLine}, with no brackets or commas between.`,
  ],
];

const causeIn = (table: typeof inLine, text: string) =>
  table.find(([sign]) => sign.test(text))?.[1];

/** Only the ends of a long line are looked at, which keeps the patterns quick. */
export const whyNotJson = (line: string): string =>
  `It is not valid JSON. ${causeIn(inLine, line.length > 2000 ? line.slice(0, 1000) + line.slice(-1000) : line) ?? ''}`.trim();

/** Why the first line with anything on it, at `number`, is not a header. */
export function whyNoHeader(lines: readonly string[], number: number): string {
  const kind = causeIn(wholeFile, lines.join('\n').slice(number - 1, number + 1000));
  if (kind) return kind;
  const found = lines.findIndex((line) => /format(\W|quot|34|x22){1,20}rollstand/.test(line));
  if (found < 0) {
    const isHeadless = /^\s*\{"seat":/.test(lines[number - 1] ?? '');
    return `This is not a rollstand record.${isHeadless ? ' Its first line, the header, is missing.' : ''}`;
  }
  const first = lines[number - 1]!.trim();
  if (found + 1 === number || first.startsWith('{')) return whyNotJson(first);
  return `The record starts at line ${found + 1}. Delete what stands above it, such as a title or a code fence.`;
}
