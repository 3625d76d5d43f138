/** Cells whose digits differ and add up to a sum. */
interface Cage {
  sum: number;
  cells: number[];
}

/** The rules of a puzzle. Cells count from 0 in reading order. */
interface Layout {
  size: number;
  /** What people see for each digit, the digit 1 first. */
  symbols: string[];
  units: number[][];
  cages: Cage[];
}

/** One recorded step. It either places a digit or removes candidates, each a cell and a digit. */
interface Step {
  look: string;
  technique: string;
  result: string;
  /** The cells to look at. */
  area: number[];
  place?: [number, number];
  remove?: [number, number][];
  /** An SVG of the candidates that the step needs. */
  drawing?: string;
}

interface Puzzle extends Layout {
  /** The puzzle's whole content as text: the name of its saved game, and the fragment of a link to it. */
  key: string;
  /** Its kind and level, under which best times are kept. */
  series: string;
  givens: number[];
  solution: number[];
  steps: Step[];
  /** What a hint says when the steps run out. */
  beyond: string;
}

/** One snapshot serves undo, redo and saving. Marks are masks in which bit 0 is the digit 1. */
interface Position {
  digits: number[];
  marks: number[];
  /** The candidates that hints have shown to be false. */
  ruledOut: number[];
}

interface SavedGame extends Position {
  version: 1;
  series: string;
  seconds: number;
  /** Whether a hint or a reveal has filled in a digit. */
  helped: boolean;
  state: "new" | "started" | "solved";
  /** The fastest finish without help, in seconds. */
  best: number | null;
}

/** What a board shows. */
interface View {
  digits: number[];
  givens: number[];
  marks?: number[];
  /** Entries known to be wrong. */
  wrong?: number[];
  area?: number[];
  drawing?: string;
}

interface Hint {
  text: string;
  area: number[];
  drawing?: string;
  wrong?: number[];
  /** The cell to move to. */
  cell?: number;
  /** Makes the step in the game. */
  make?: () => void;
}

/** A puzzle as a link or a paste gives it. */
interface Definition {
  variant: string;
  givens: number[];
  /** The box of each cell. */
  regions: number[];
  cages: Cage[];
}

/** A message, as `src/words/template.rs` writes it. */
type Template =
  | string
  | Template[]
  | { arg: string }
  | { call: "GROUPED" | "LOWER"; on: Template }
  | { select: Template; variants: [string, Template][]; default: number };

/** The messages that the scripts use, by id. */
declare const WORDS: Record<string, Template>;
