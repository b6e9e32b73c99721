import fs, { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '../../src/storage/replace-file.js';
import { sandbox } from '../helpers/program.js';

test("a file that takes another's place is flushed while the old one is still there", () => {
  const path = join(sandbox.folder, 'game');
  writeFileSync(path, 'old');
  const atFlush = [];
  const flush = jest
    .spyOn(fs, 'fsyncSync')
    .mockImplementation((draft) =>
      atFlush.push(fs.fstatSync(draft).size, readFileSync(path, 'utf8')),
    );
  replaceFile(path, 'newer');
  flush.mockRestore();
  expect([...atFlush, readFileSync(path, 'utf8')]).toEqual(['newer'.length, 'old', 'newer']);
});
