// Generated from the Rust types: UPDATE_TYPES=1 cargo test -p twotone-wasm

export type Aim = "any" | "best" | "all" | "representatives";

export type Answer = AnswerWithoutDetails & Details;

export type AnswerWithoutDetails = { 
/**
 * What is known.
 */
status: Status, 
/**
 * Why it is right, if that was asked.
 */
explanation?: Explanation, 
/**
 * Its rows, as in text.
 */
grid: Array<string>, };

export type BisectDetails = { 
/**
 * The move that carries A onto B.
 */
move?: Move, 
/**
 * Why there are no halves.
 */
obstacle?: NoHalves, };

export type Block = { "paragraph": string } | { "list": Array<string> } | { "rows": Array<string> };

export type Board = { size: Size, 
/**
 * The key of the option that it shows, if not the puzzle's own cells.
 */
rule: string | null, heading: string | null, overhang: number, moves: boolean, };

export type Brush = { symbol: string, name: string, ink: Colour, 
/**
 * The symbols that its clicks on one cell go round.
 */
round: Array<string>, };

export type Cell = [row: number, column: number];

export type Colour = [string, [number, number, number]];

export type Colouring = { 
/**
 * The piece, as `--piece` takes it.
 */
piece: string, 
/**
 * How many copies a cut would have.
 */
parts: number, 
/**
 * A block of weights, which repeats over the grid from its top left corner.
 */
weights: Array<Array<number>>, 
/**
 * What the sums are divided by.
 */
modulus: number, 
/**
 * The remainder of what each copy covers.
 */
each: number, 
/**
 * The sum of the figure's weights.
 */
total: number, };

export type Cost = { best: number | null, lower: number, };

export type Count = string;

export type Counted = { 
/**
 * If JSON holds it exactly.
 */
number: number | null, words: string, };

export type CutDetails = { 
/**
 * How many parts there are.
 */
parts?: number, 
/**
 * The moves that carry part A onto B, C and so on, as far as Z.
 */
moves?: Array<Move>, 
/**
 * Why there is no cut.
 */
obstacle?: Obstacle, 
/**
 * Colouring proofs that certain pieces cannot tile the figure.
 */
colourings?: Array<Colouring>, };

export type Descriptor = { 
/**
 * Its key in JSON. On the command line each `_` is a `-`.
 */
key: string, 
/**
 * Its name in a form.
 */
label: string, 
/**
 * What it does, in one line.
 */
help: string, 
/**
 * For a switch, what its opposite `--no-…` does.
 */
opposite: string, 
/**
 * What stands for its value in a synopsis, such as `K`.
 */
value_name: string, 
/**
 * What it takes.
 */
takes: Takes, 
/**
 * What its text stands for.
 */
form: Form, 
/**
 * What a form shows while it has no value.
 */
placeholder: string, 
/**
 * The keys of the options that a form clears when it sets this one, and the other way round.
 */
excludes: Array<string>, 
/**
 * Whether a player may choose it for a new puzzle.
 */
in_play: boolean, };

export type Details = FlipDetails | MinesDetails | BisectDetails | CutDetails | LightsDetails;

export type Explanation = Array<Block>;

export type FlipDetails = { 
/**
 * If no board fits, [clues](super::Conflict::clues) that cannot hold together.
 */
conflict?: Array<Cell>, };

export type Form = { "sort": "plain" } | { "sort": "board", 
/**
 * What may stand in place of rows. The first is the default.
 */
words: Array<Word>, } | { "sort": "stencil", 
/**
 * What may stand in place of rows. The first is the default.
 */
words: Array<Word>, } | { "sort": "shape" } | { "sort": "links" } | { "sort": "borders" };

export type Game = { name: string, title: string, instructions: string, options: Array<Descriptor>, wishes: Array<Descriptor>, 
/**
 * The size for a first game.
 */
size: Size, 
/**
 * Whether new puzzles are best made square.
 */
square: boolean, 
/**
 * The titles of its ready puzzles.
 */
ready: Array<string>, };

export type Games = {
/** Complete a board so that pressing its black tiles clears it */
flip: { details: FlipDetails, kind: "random" | "white" | "black" | "edges" | "word-ends" | "minimal" | "clues" | "conflict",
rules: {
},
wishes: {
/** Make a puzzle with exactly one solution */
unique?: boolean,
} },
/** Change a Minesweeper map until its numbers add up to the same as another's */
mines: { details: MinesDetails, kind: "random" | "single" | "row" | "column" | "same" | "inverse" | "budget-met" | "budget-missed" | "budget-met-odd" | "budget-missed-odd" | "beginner" | "intermediate" | "expert" | "raise" | "lower" | "empty" | "full" | "stripes" | "checkerboard" | "blob" | "blob-shrunk" | "near-zero" | "near-maximum" | "budget-border",
rules: {
/** Use the fewest edits, and prove it */
fewest?: boolean,
/** Read one map, and give it this score */
target?: number | null,
/** Change at most this many cells: half of them unless given, and any number with a target */
budget?: number | null,
},
wishes: {
} },
/** Paint a figure in two congruent halves */
bisect: { details: BisectDetails, kind: "planted" | "shift" | "half-turn" | "quarter-turn" | "mirror-left-right" | "mirror-top-bottom" | "mirror-falling" | "mirror-rising" | "glide-vertical" | "glide-horizontal" | "glide-falling" | "glide-rising" | "long-chains" | "scattered" | "near-miss" | "fixed-cells" | "nearly-solid" | "solid" | "corners" | "noise" | "far-move" | "cornered" | "packed",
rules: {
/** Parts may be turned over */
mirror?: boolean,
},
wishes: {
} },
/** Cut a figure into congruent connected parts */
cut: { details: CutDetails, kind: "assembled" | "interlocked" | "marked" | "moved" | "rectangle" | "dented" | "walled",
rules: {
/** How many parts: 2 unless a piece is given, or "any" for the fewest that have a cut */
parts?: number | "any" | null,
/** Parts may be turned over */
mirror?: boolean,
/** Count or list cuts up to the figure's own turns and mirrorings */
distinct?: boolean,
/** Every part is this shape, such as XX/X. Repeat it to allow one of several */
piece?: readonly string[],
/** Pairs of neighbouring cells that must lie in different parts, such as 1,2-1,3/2,1-3,1 */
walls?: string | null,
/** Cut the figure with each cell as N × N cells */
scale?: number,
},
wishes: {
/** Make a puzzle with exactly one solution */
unique?: boolean,
} },
/** Find the presses that turn every light off, or reach another goal */
lights: { details: LightsDetails, kind: "random" | "unsolvable" | "holes" | "few-holes" | "islands" | "all-on" | "all-off",
rules: {
/** Use the fewest presses, and prove it */
fewest?: boolean,
/** The board to reach: off, on, or rows such as XXX/X.X/XXX */
goal?: string,
/** Give each light N states, 2 to 10, as digits. A press adds 1, and after the highest comes 0 */
states?: number,
/** What a press changes: cross (the default), diagonal, block, knight, lines, or rows with odd sides such as .X./.XX/... */
press?: string | null,
/** For each cell in reading order, the numbers of the cells that its press changes, such as 1,2/1,2,3/2,3 */
wiring?: string | null,
/** Join the board's opposite edges */
torus?: boolean,
/** Give only the first row of presses, which fixes the rest */
top_row?: boolean,
},
wishes: {
/** Make a puzzle with exactly one solution */
unique?: boolean,
/** Make a board that takes exactly this many presses */
par?: number | null,
} },
};

export type Hint = { 
/**
 * Where to move.
 */
cell: Cell, 
/**
 * What to put there.
 */
symbol: string, 
/**
 * The move and its reason, in a sentence or two.
 */
advice: string, };

export type Item = { "kind": "fill", steps: number, ink: Colour, } | { "kind": "stroke", steps: number, ink: Colour, width: number, dash: number | null, } | { "kind": "text", text: string, middle: [number, number], height: number, ink: Colour, } | { "kind": "pixels", width: number, palette: Array<Colour>, corners: [[number, number], [number, number]], };

export type Level = "easy" | "medium" | "hard";

export type LightsDetails = { 
/**
 * The number of presses on the whole board.
 */
presses?: number, 
/**
 * If the fewest were asked for, no solution has fewer than this.
 */
lower_bound?: number, 
/**
 * Whether the presses meet that bound.
 */
proved?: boolean, 
/**
 * If there is no solution, the rows of the [weights that prove it](super::Solutions::weights):
 * `.` and `#` with two states, and otherwise digits.
 */
proof?: Array<string>, };

export type MinesDetails = { 
/**
 * How many cells are changed.
 */
edits?: number, 
/**
 * The map's score.
 */
score?: number, 
/**
 * No map with that score is fewer edits away.
 */
lower_bound?: number, 
/**
 * Whether the edits meet that bound.
 */
proved?: boolean, 
/**
 * Why there is no map.
 */
obstacle?: NoMap, };

export type Move = { matrix: [[number, number], [number, number]], offset: [number, number], } & ({ "kind": "shift" } | { "kind": "turn", centre: [number, number], quarters: number, } | { "kind": "mirror", through: [number, number], along: [number, number], glide: number, });

export type NoHalves = { "kind": "odd_count" } | { "kind": "no_move" };

export type NoMap = { "kind": "too_high", 
/**
 * That score.
 */
highest: number, } | { "kind": "no_such_score" } | { "kind": "over_budget", 
/**
 * That budget.
 */
budget: number, };

export type Obstacle = { "kind": "empty" } | { "kind": "remainder", 
/**
 * The letter, unless all the cells are meant.
 */
letter: string | null, 
/**
 * How many such cells there are.
 */
cells: number, 
/**
 * How many parts are asked for.
 */
parts: number, } | { "kind": "indivisible", 
/**
 * How many cells there are.
 */
cells: number, } | { "kind": "island", 
/**
 * Its first cell.
 */
first: Cell, 
/**
 * How many cells it has.
 */
cells: number, 
/**
 * How many a part has.
 */
part_size: number, } | { "kind": "exhausted" };

export type Order = { 
/**
 * The game's name.
 */
puzzle: string, 
/**
 * The same order gives the same puzzle on every platform.
 */
seed: number, 
/**
 * One of the game's kinds. With none, the puzzle is [dealt](puzzle::Game::deal) for a person.
 */
kind?: string, 
/**
 * How hard it is to be for a person. With none, a set runs from easy to hard.
 */
level?: Level, 
/**
 * How many to make, if not one. No two are alike under turning and mirroring.
 */
number?: number, 
/**
 * Its size, if not the usual one.
 */
size?: Size, 
/**
 * The rules that it is for.
 */
rules?: Rules, 
/**
 * What else must hold of it.
 */
wishes?: Rules, };

export type Outline = { boards: Array<Board>, caption: string | null, };

export type Paper = "a4" | "letter";

export type Question = { "solve": { 
/**
 * Whether to say why it is right.
 */
explain: boolean, } } | { "nth": number } | { "list": { 
/**
 * Whether to say why each is right.
 */
explain: boolean, } } | { "count": { 
/**
 * Whether to say why it is right.
 */
explain: boolean, } } | { "check": string } | { "standing": string } | { "hint": string };

export type Rejection = { "wrong_answer": string } | { "wrong_format": string } | { "fail": string };

export type Request = { "read": { 
/**
 * Anything that the command reads.
 */
text: string, 
/**
 * The game, unless the text names it.
 */
puzzle?: string, 
/**
 * Rules in place of the text's.
 */
rules?: Rules, } } | { "make": Order } | { "draw": { 
/**
 * What to draw.
 */
puzzle: Spec, 
/**
 * Whether to draw its answer.
 */
solved: boolean, } } | { "sheet": { 
/**
 * What to lay out unsolved, of any games and rules.
 */
puzzles: Array<Spec>, 
/**
 * What it will be printed on.
 */
paper?: Paper, 
/**
 * Whether to add the answers, on pages of their own.
 */
key: boolean, } } | { "ask": { 
/**
 * The puzzle.
 */
puzzle: Spec, 
/**
 * What is asked.
 */
question: Question, } };

export type Response = { "answer": Answer } | { "count": { 
/**
 * The number.
 */
count: Count, 
/**
 * The same as a number of JSON, if that holds it exactly.
 */
number: number | null, 
/**
 * The value that was chosen for each rule that the puzzle left open.
 */
chosen: Rules, 
/**
 * Why it is right, if that was asked.
 */
explanation: Explanation | null, } } | { "verdict": { Ok : string } | { Err : Rejection } } | { "standing": Standing } | { "hint": Hint | null } | { "puzzle": Spec } | { "svg": string } | { "html": string };

export type Rules = Record<string, boolean | number | string | string[] | null>;

export type Shown = { status: Status, explanation: Explanation, outline: Outline, cost: Cost | null, 
/**
 * Unless it is long.
 */
text: string | null, };

export type Sighting = { words: string, size: Size, 
/**
 * Its left, top, right and bottom, as shares of the picture's sides.
 */
edges: [number, number, number, number], 
/**
 * The colours that were read as `#` and as `.`.
 */
colours: [[number, number, number] | null, [number, number, number] | null], 
/**
 * Its symbols in reading order, unless they are too many to check by eye.
 */
cells: string | null, };

export type Size = [rows: number, columns: number];

export type Spec = { 
/**
 * The game's name. It is empty in an object that leaves the choice to its reader.
 */
puzzle: string, 
/**
 * The rules that are not at their defaults.
 */
rules?: Rules, 
/**
 * See [`Label::title`].
 */
title?: string, 
/**
 * See [`Label::level`].
 */
level?: Level, 
/**
 * See [`Label::par`].
 */
par?: number, 
/**
 * Its size, where the rows do not say it.
 */
size?: Size, 
/**
 * The rows of its text form.
 */
rows: Array<string>, };

export type Standing = { 
/**
 * Whether the puzzle's checker accepts it. Any valid answer wins.
 */
is_won: boolean, 
/**
 * What the checker verified, or what remains to be done.
 */
remark: string, };

export type State = { game: string, title: string | null, level: Level | null, par: number | null, rows: number, cols: number, 
/**
 * Every option's value, defaults included.
 */
rules: Rules, 
/**
 * The rules in words.
 */
statement: string, aim: Aim, playing: boolean, moves: string, outline: Outline, 
/**
 * For each board, whether it takes paint.
 */
editable: Array<boolean>, 
/**
 * The last one rubs out.
 */
brushes: Array<Brush>, canUndo: boolean, canRedo: boolean, };

export type Status = "solved" | "unsolvable" | "undecided";

export type Takes = { "sort": "switch" } | { "sort": "number", 
/**
 * The least.
 */
min: number, 
/**
 * The greatest.
 */
max: number, 
/**
 * What may stand in place of a number.
 */
words: Array<string>, } | { "sort": "text" } | { "sort": "list" };

export type View = { board: number, size: [number, number], corner: [number, number], pitch: number, moved: number | null, };

export type Word = { 
/**
 * As the option takes it.
 */
word: string, 
/**
 * Its name in a form.
 */
label: string, 
/**
 * A sketch of it, as rows with `/` between them.
 */
rows: string, };
