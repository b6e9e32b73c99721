// People come and go through the real menus and saved games, and a notebook says who won what.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { openSession } from '../../src/cli/open-session.js';
import { resume } from '../../src/cli/resuming.js';
import { isAway, resultOf, tableOf } from '../../src/engine/index.js';
import { pig } from '../../src/games/pig/index.js';
import { startGames } from '../../src/session/session.js';
import { Back, Exit } from '../../src/session/ui.js';
import { makeLines, parseRecord } from '../../src/storage/record.js';
import { SavedGames } from '../../src/storage/saved-games.js';
import { finish, people, setupOf } from '../helpers/games.js';
import { sandbox, testContext } from '../helpers/program.js';
import { fakeUi } from '../helpers/ui.js';

/** The labels to pick for each event. A number picks whichever item that comes to. */
const ways = {
  joins: () => ['Somebody joins', 'Somebody new'],
  returns: (n) => ['Somebody joins', n],
  leaves: (n) => ['Somebody leaves', n],
  renames: (n) => [`Set player ${1 + (n % 4)} name`],
  moves: (n) => [
    'Change the table',
    'Players',
    n % 2,
    n % 2 ? 'Move up' : 'Move down',
    'Done',
    'Start',
  ],
};
const kinds = [
  ...Object.keys(ways),
  'leaves',
  'returns',
  'new-game',
  'resume',
  ...Array(14).fill('plays'),
];
const evenings = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(11)), {
  maxLength: 80,
  size: 'max',
});

/** Somebody at the keyboard, who acts out the events and keeps the notebook. */
function actor(events, notebook, seen) {
  let picks = [];
  let [newNames, lastLabel] = [0, undefined];
  const dropWins = () => notebook.forEach((person) => (person.wins = 0));

  /** Gives what to do at the board, or at the menu after a game. */
  function nextEvent() {
    const [kind, n] = events.shift() ?? ['resume'];
    if (kind === 'resume') throw new Exit();
    picks = ways[kind]?.(n) ?? [];
    return kind in ways ? 'players' : kind;
  }

  function choose({ question, choices }) {
    if (question === 'What next?') {
      const next = nextEvent();
      return { kind: next === 'plays' ? 'rematch' : next };
    }
    if (question.endsWith('(y/n)')) {
      dropWins();
      return true;
    }
    const pick = picks.shift();
    const choice =
      typeof pick === 'number'
        ? choices[pick % choices.length]
        : choices.find(({ label }) => label === pick);
    if (!choice) throw new Back();
    lastLabel = choice.description?.[0]?.text;
    const person = notebook.get(choice.label);
    if (person && /^Who (leaves|joins)/.test(question)) {
      person.isAway = question === 'Who leaves?';
      seen.add(question);
    }
    return choice.value;
  }

  function check(snapshot) {
    const persons = snapshot.members.filter(({ strategy }) => !strategy);
    for (const member of persons)
      expect({ ...member, isAway: isAway(member) }).toMatchObject(notebook.get(member.name));
    const present = [...notebook.keys()].filter((name) => !notebook.get(name).isAway);
    expect(persons.map(({ name }) => name)).toEqual(expect.arrayContaining(present));
    expect(snapshot.members.filter(({ strategy, headStart }) => strategy && headStart)).toEqual([]);
    const reread = parseRecord(Buffer.from(makeLines(snapshot).join('')), 'record');
    expect([tableOf(reread), reread.players]).toEqual([tableOf(snapshot), snapshot.players]);
  }

  return fakeUi({
    interactive: true,
    choose: async (menu) => choose(menu),
    async askText() {
      const name = `Guest ${++newNames}`;
      if (lastLabel === undefined) notebook.set(name, { wins: 0, headStart: 0, isAway: false });
      else if (notebook.has(lastLabel)) notebook.set(name, notebook.get(lastLabel));
      notebook.delete(lastLabel);
      return name;
    },
    async askMove({ snapshot }) {
      check(snapshot);
      const next = nextEvent();
      return next === 'plays'
        ? { kind: 'move', move: snapshot.state.turn.total > 0 ? 'stand' : 'roll' }
        : { kind: next };
    },
    async finish({ snapshot }) {
      const { name, strategy, standsInFor } = snapshot.players[resultOf(snapshot).winner];
      if (!strategy) notebook.get(name).wins++;
      if (standsInFor) seen.add("a stand-in's win");
    },
  });
}

test('all evening, wins and head starts stay with their owners, and every record opens to its table', async () => {
  const seen = new Set();
  async function play(givenEvents) {
    const context = testContext(mkdtempSync(join(sandbox.folder, 'home-')));
    const events = [...givenEvents];
    const players = people.slice(0, 3).map((person, headStart) => ({ ...person, headStart }));
    const notebook = new Map(
      players.map(({ name, headStart }) => [name, { headStart, wins: 0, isAway: false }]),
    );
    const ui = actor(events, notebook, seen);
    const sitDown = () => openSession(context, ui, { seed: 'evening', pace: 0 });
    const untilExit = (sitting) =>
      sitting.catch((error) => {
        if (!(error instanceof Exit)) throw error;
      });
    await untilExit(
      startGames(Object.assign(sitDown(), { table: setupOf(pig, { players, goal: 6, wins: 20 }) })),
    );
    while (events.length > 0) {
      const saved = finish(new SavedGames(context.home).latestUnfinished(ui.warn));
      // A first game with no move and no newcomer is not saved, and nor is anything lost with it.
      if (!saved) return expect([...notebook.values()].filter(({ wins }) => wins > 0)).toEqual([]);
      seen.add('a resume');
      await untilExit(resume(sitDown(), saved));
    }
  }
  await fc.assert(fc.asyncProperty(evenings, play), { seed: 24, numRuns: 40 });
  expect(seen).toEqual(new Set(['Who leaves?', 'Who joins?', "a stand-in's win", 'a resume']));
});
