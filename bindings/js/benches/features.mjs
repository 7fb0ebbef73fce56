// Times every verb on every puzzle, at a size and at ten times that size, and prints a table.
//
//     bindings/js/build && node bindings/js/benches/features.mjs [WORD...]
//
// It runs the rows whose names hold every word. Each figure is the least processor time of several
// runs, in milliseconds. The inputs are those of `cargo bench --bench speed -- features`.

import * as twotone from "twotone";

const seed = 8101;
const NAMES = twotone.games().map((game) => game.name);

// A label, and two sizes of which the second is ten times the first.
const BOARDS = ["632², 2,000²", 632, 2000];
const TILES = ["32², 100²", 32, 100];
const GAMES = ["20², 63²", 20, 63];
const PUZZLES = ["30, 300 puzzles", 30, 300];
const SOLUTIONS = ["1,000, 10,000", 1000, 10_000];

const square = (symbol, side) => Array(side).fill(symbol.repeat(side));
const WITH_MANY_SOLUTIONS = { flip: square("?", 20), cut: square("#", 8), lights: square("#", 19) };

const known = new Map();

function made(name, order) {
  const key = JSON.stringify([name, order]);
  if (!known.has(key)) known.set(key, twotone.generate(name, { ...order, seed }));
  return known.get(key);
}

/** Times `work` on what `form` makes of a board. */
const on = (form, work) => (name, size) => {
  const given = form(made(name, { size }));
  return () => work(name, given);
};
const itself = (puzzle) => puzzle;
const numbers = (rows) => rows.map((row) => Array.from(row, (cell) => Number(cell !== ".")));
const lists = ({ puzzle, rows }) => {
  if (puzzle === "flip") return numbers(rows)[0];
  const half = rows.length / 2;
  return puzzle === "mines" ? [rows.slice(0, half), rows.slice(half)].map(numbers) : numbers(rows);
};

function counting(name, size) {
  return ["flip", "lights"].includes(name) && on(itself, twotone.count)(name, size);
}

function listing(name, number) {
  const rows = WITH_MANY_SOLUTIONS[name];
  const take = () => {
    let left = number;
    for (const _ of twotone.solutions(name, rows)) if (--left === 0) break;
  };
  return rows && take;
}

function playing(name, size) {
  const puzzle = made(name, { size, level: "easy" });
  return () => {
    const game = twotone.play(puzzle);
    const { cell, symbol } = game.hint();
    game.move(cell, symbol);
    game.standing();
  };
}

function reading(puzzle, number) {
  const texts = made(puzzle, { number }).map((each) => twotone.write(each));
  return () => twotone.read(texts.join("\n"), { puzzle });
}

function printing(name, number) {
  const puzzles = made(name, { number });
  return () => twotone.sheet(puzzles);
}

const answered = (puzzle) => [puzzle, twotone.solve(puzzle)];
const FEATURES = [
  ["`solve`, from text", BOARDS, on(twotone.write, twotone.solve)],
  ["`solve`, from rows", BOARDS, on((puzzle) => puzzle.rows, twotone.solve)],
  ["`solve`, from an object", BOARDS, on(itself, twotone.solve)],
  ["`solve`, from lists", BOARDS, on(lists, twotone.solve)],
  ["`explain`", BOARDS, on(itself, (_, puzzle) => twotone.solve(puzzle, { explain: true }))],
  ["`count`", BOARDS, counting],
  ["`solutions`", SOLUTIONS, listing],
  ["`check`", BOARDS, on(answered, (_, given) => twotone.check(...given))],
  ["`draw`", TILES, on(itself, (_, puzzle) => twotone.draw(puzzle, { solved: true }))],
  ["`play`: a hint and its move", GAMES, playing],
  ["`generate`", BOARDS, (name, size) => () => twotone.generate(name, { size, seed })],
  ["`generate`, a set", PUZZLES, (name, number) => () => twotone.generate(name, { number, seed })],
  ["`read`", PUZZLES, reading],
  ["`sheet`", PUZZLES, printing],
];

function milliseconds(work) {
  let least = Infinity;
  for (let runs = 0, spent = 0; runs < 2 || spent < 100; runs++) {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    least = Math.min(least, (user + system) / 1000);
    spent += (user + system) / 1000;
  }
  const digits = least < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 };
  return least.toLocaleString("en", digits);
}

// Node.js optimises the engine in the background, during its first calls.
for (const name of NAMES) milliseconds(on(itself, twotone.solve)(name, 2000));

console.log(`| JavaScript | Sizes | ${NAMES.map((name) => `\`${name}\``).join(" | ")} |`);
console.log(`|---|---|${"--:|".repeat(NAMES.length)}`);
for (const [feature, [label, ...sizes], prepare] of FEATURES) {
  if (!process.argv.slice(2).every((word) => feature.includes(word))) continue;
  const works = (name) => sizes.map((size) => prepare(name, size)).filter(Boolean);
  const cells = NAMES.map((name) => works(name).map(milliseconds).join(", "));
  console.log(`| ${feature} | ${label} | ${cells.join(" | ")} |`);
}
