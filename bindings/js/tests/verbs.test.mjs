import assert from "node:assert/strict";
import { test } from "node:test";
import * as twotone from "twotone";

const { check, count, draw, games, generate, play, read, solutions, solve, write } = twotone;
const square = (side) => Array(side).fill("#".repeat(side));
const refusal = (kind, message) => ({ name: "TwotoneError", kind, message });
// No search settles this in a moment.
const hard = ["cut", square(30), { parts: 4 }];

test("presses turn every light off, by the definition", () => {
  const board = generate("lights", { size: [7, 66], seed: 3 }).rows;
  const { grid } = solve("lights", board);
  const pressed = (row, col) => Number(grid[row]?.[col] === "#");
  const around = (row, col) =>
    [-1, 1].reduce((sum, by) => sum + pressed(row + by, col) + pressed(row, col + by), 0);
  const light = (row, col) => ".#"[(pressed(row, col) + around(row, col)) % 2];
  const lit = board.map((cells, row) => [...cells].map((_, col) => light(row, col)).join(""));
  assert.deepEqual(lit, board);
});

test("every form of a board gives one answer", () => {
  const rows = ["##.", "#.."];
  const numbers = rows.map((row) => [...row].map((cell) => Number(cell === "#")));
  const boards = [
    "2 3\r\n##.\r\n#..",
    new TextEncoder().encode("110\n100"),
    numbers,
    numbers.map((row) => Uint8Array.from(row)),
    numbers.map((row) => row.map(Boolean)),
    [...rows, ""],
    { puzzle: "lights", rows },
    draw("lights", rows, { solved: true }),
    write("lights", rows),
  ];
  for (const board of boards) assert.deepEqual(solve("lights", board).grid, ["#..", "..."]);
});

test("several puzzles are never answered as the first", () => {
  const object = { puzzle: "cut", rows: ["##"] };
  const several = [
    "##.\n##.\n\n##.\n##.",
    "1 2\n##\n1 2\n##",
    [object, object],
    [[[1, 1]], [[1, 1]]],
  ];
  for (const board of several) {
    for (const verb of [solve, count, solutions, draw, play, write]) {
      assert.throws(() => verb("cut", board), refusal("input", /several/));
    }
    assert.equal(read(board, { puzzle: "cut" }).length, 2);
  }
  assert.throws(() => solve("cut", ["##", "", "##"]), refusal("input", /empty/));
});

test("rows of numbers, booleans and bytes read alike, and a bad cell is named", () => {
  const rowsOf = (lists, options) => read(lists, { puzzle: "lights", ...options })[0].rows;
  const lists = [[1, 0, 0], [false, true, true], Uint8Array.of(0, 0, 1), [1, true, -0]];
  assert.deepEqual(rowsOf(lists), ["#..", ".##", "..#", "##."]);
  assert.deepEqual(rowsOf([[1], [9]], { states: 10 }), ["1", "9"]);
  for (const bad of [10, -1, 0.5, NaN, undefined, [0]]) {
    assert.throws(() => rowsOf([[1], [bad]]), refusal("input", /row 2, column 1 is neither/));
  }
  assert.throws(() => rowsOf([lists[0], [1, 0, [0]]]), refusal("input", /row 2, column 3 is/));
});

test("lists keep their structure", () => {
  const boards = [
    ["cut", [[..."ab"], [..."##"]], {}, "2 2\nab\n##"],
    ["lights", [[0, 1, 2n]], { states: 3 }, "1 3\n012"],
    ["lights", [Array(9).fill(1)], {}, "1 9\n#########"],
    ["mines", [["X."], [[0, 1]]], {}, "1 2\nX.\n.X"],
    ["flip", [[1, 0, 0]], {}, "1 3\n#.."],
    ["flip", [1, 0, 0], {}, "3 3\n#.."],
  ];
  for (const [puzzle, board, rules, text] of boards) {
    assert.equal(write(puzzle, board, rules), write(puzzle, text, rules));
    assert.deepEqual(read(board, { puzzle, ...rules }), read(text, { puzzle, ...rules }));
  }
  const refused = [
    ["cut", [[1, 1], [], [1, 1]], /^row 2 is empty/],
    ["cut", [[Number.NaN]], /^row 1, column 1/],
    ["mines", [["X."], ["..", "XX", ".."]], /^map 1 has 1 row/],
    ["mines", Array(4).fill(["X."]), /two maps, not 4/],
  ];
  for (const [name, board, message] of refused) {
    assert.throws(() => solve(name, board), refusal("input", message));
  }
});

test("the checker takes the command's JSON", () => {
  const [yes, no] = [
    { status: "solved", grid: ["AB"] },
    { status: "unsolvable", grid: [] },
  ];
  for (const form of [(answer) => answer, JSON.stringify]) {
    assert.ok(check("cut", ["##"], form(yes)).ok && check("cut", ["###"], form(no)).ok);
    assert.ok(check("mines", ["X"], form(no), { target: 1 }).ok);
    assert.equal(check("cut", ["##"], form(no)).status, "wrong_answer");
  }
  for (const output of [5, null, undefined, {}, { grid: 5 }]) {
    assert.throws(() => check("cut", ["##"], output), /an output is/);
  }
});

test("a damaged save is refused", () => {
  const game = play("lights", ["##_"], { moves: "#- " });
  for (const moves of ["", "#-", "#- -", "#Z ", "#-#", " - "]) {
    assert.throws(() => play(game.puzzle, { moves }), refusal("input", /damaged/));
    assert.throws(() => Object.assign(game, { moves }), refusal("input", /damaged/));
  }
  assert.equal(game.moves, "#- ");
});

test("a seed may be a bigint, and is never rounded", () => {
  assert.deepEqual(generate("cut", { seed: 7n }), generate("cut", { seed: 7 }));
  assert.throws(() => generate("cut", { seed: 2n ** 60n }), refusal("input", /too large/));
});

test("rules override the board's, and those of another puzzle are noted", () => {
  const text = "Six\ntwotone cut --parts 3\n###\n###";
  assert.deepEqual([solve("cut", text).parts, solve("cut", text, { parts: 2 }).parts], [3, 2]);
  const notes = [];
  assert.equal(solve("bisect", text, { note: (note) => notes.push(note) }).title, "Six");
  assert.deepEqual(notes, ["bisect has no use for --parts 3"]);
});

test("counts are exact, and lists are whole, distinct and lazy", () => {
  assert.equal(count("flip", [`${"?".repeat(100)}`]), 2n ** 100n);
  assert.equal(count("lights", ["0"], { states: 6, wiring: "1" }), 1n);
  const cuts = [...solutions("cut", square(6))].map(({ grid }) => grid.join());
  assert.deepEqual([cuts.length, new Set(cuts).size], [1018, 1018]);
  assert.deepEqual([...solutions("cut", ["###"])], []);
  const [first, second] = solutions("flip", ["?".repeat(100)]);
  assert.notDeepEqual(first.grid, second.grid);
});

test("the checker takes text, rows and answers", () => {
  for (const output of ["YES\nAB\nAB", ["AA", "BB"], solve("cut", square(2))]) {
    assert.equal(check("cut", square(2), output).status, "ok");
  }
  assert.equal(check("cut", square(2), ["AB", "BA"]).status, "wrong_answer");
  assert.equal(check("cut", square(2), "YES\nAB").status, "wrong_format");
  assert.ok(check("cut", ["###"], solve("cut", ["###"])).ok);
});

test("a stopped search claims nothing", () => {
  const [name, board, rules] = hard;
  assert.throws(
    () => count(name, board, { ...rules, time_limit: 0.01 }),
    refusal("undecided", /./),
  );
  const best = solve("lights", square(123), { fewest: true, time_limit: 0.01 });
  assert.deepEqual([best.status, best.proved], ["undecided", false]);

  const progress = () => {
    assert.equal(count("cut", square(2)), 2n);
    throw new RangeError("enough");
  };
  assert.throws(() => count(name, board, { ...rules, time_limit: 0, progress }), /enough/);
  assert.equal(count("cut", square(4)), 22n);
});

test("bad arguments are refused by name", () => {
  const options = [{ parts: 3 }, { states: 11 }, { fewest: "yes" }, { states: Number.NaN }];
  for (const given of [...options, { symbols: "#" }, { invert: true }]) {
    const named = new RegExp(Object.keys(given)[0]);
    assert.throws(() => solve("lights", "##", given), refusal("input", named));
  }
  assert.throws(() => solve("chess", "##"), refusal("input", /chess/));
  assert.throws(() => solve("lights", "2\n#.\n#!"), refusal("input", /line 3, column 2/));
  assert.throws(() => generate("cut", { seed: -1 }), refusal("input", /-1/));
  for (const board of [undefined, null, 5, {}]) assert.throws(() => solve("cut", board), TypeError);
  assert.throws(() => solve("cut", "board.txt"), /file's name/);
  assert.throws(() => solve("cut", "##", { time_limit: -1 }), TypeError);
});

test("every game can be made, solved, checked and won by its hints", () => {
  for (const { name } of games()) {
    const puzzle = generate(name, { level: "easy", seed: 1 });
    assert.deepEqual(puzzle, generate(name, { level: "easy", seed: 1 }));
    assert.ok(check(puzzle, solve(puzzle).grid).ok, name);
    const game = play(puzzle);
    assert.equal(game.standing().is_won, false);
    for (let hint = game.hint(); hint; hint = game.hint()) {
      assert.ok(game.move(hint.cell, hint.symbol));
    }
    assert.ok(game.standing().is_won && game.svg().includes("<svg"), name);
  }
});

test("a tap takes a cell through its brushes", () => {
  const game = play("lights", ["11_"], { states: 3 });
  const taps = [1, 2, 3].map(() => game.move([1, 1]) && game.moves);
  assert.deepEqual(taps, ["1- ", "2- ", "-- "]);
  assert.equal(game.move([1, 3]), false);
  assert.throws(() => game.move([0, 1]), RangeError);
  assert.throws(() => game.move([1, 1], "Z"), refusal("input", /Z/));
});

test("a set goes onto a worksheet", () => {
  const set = generate("cut", { number: 3, seed: 1 });
  assert.equal(new Set(set.map(({ rows }) => rows.join())).size, 3);
  const [withKey, without] = [true, false].map((key) => twotone.sheet(set, { key }));
  assert.ok(withKey.split("<svg").length > without.split("<svg").length);
  assert.throws(() => twotone.sheet([]), refusal("input", /needs a puzzle/));
  const tooMany = () => generate("lights", { size: 2, number: 50 });
  assert.throws(tooMany, (error) => error.kind === "impossible");
});

test("details that the time limit leaves out are noted", () => {
  const [board, notes] = [Array(12_000).fill("#".repeat(12_000)), []];
  const options = { top_row: true, note: (message) => notes.push(message) };
  assert.equal(solve("lights", board, { ...options, time_limit: 1e-9 }).presses, undefined);
  assert.ok(solve("lights", board, options).presses > 0);
  assert.match(notes.join("|"), /^[^|]*lacks some details$/);
});
