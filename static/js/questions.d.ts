// The engine's questions and answers, as `src/browser` reads and writes them.

/** Words before they are in any language: text, a number, a message with its arguments, or a list. */
type Phrase =
  string | number | { id: string; args: [string, Phrase][] } | { join: string; last: string; items: Phrase[] };

/** The puzzle that a key names, perhaps with other digits in it. */
interface Subject {
  key: string;
  digits?: number[];
}

interface GridView {
  html: string;
  label: Phrase;
}

interface Opened {
  board: Layout;
  grid: GridView;
  heading: Phrase;
  kind: Phrase;
  /** The key of the same grid with no givens. */
  blank: string;
  rules: Phrase;
}

/** It has a key or a flaw. */
interface Pasted {
  line: number;
  key: string | null;
  flaw: string | null;
}

interface Search {
  /** Up to 2. */
  count: number;
  gaveUp: boolean;
  clashes: boolean;
  solution: number[] | null;
  calls: number;
  frames: number[][];
}

interface Worked {
  passages: (
    | { summary: Phrase; lines: Phrase[] }
    | { technique: Phrase; rating: Phrase; why: Phrase[]; result: Phrase; diagram: string; label: Phrase }
  )[];
  finished: boolean;
}

interface Hint {
  look: Phrase;
  why: Phrase[];
  done: Phrase;
  area: number[];
  /** SVG to lay over the grid: the numbers of its rows and columns, and those with the reason. */
  labels: string;
  drawing: string | null;
  /** The cells whose marks the drawing shows itself. */
  redrawn: number[];
  action: "erase" | "restore" | "place" | "remove";
  /** Each is a cell and a digit. */
  candidates: [number, number][];
}

interface Fresh {
  key: string;
  name: Phrase;
  /** It may say nothing. */
  difficulty: Phrase;
  rules: Phrase;
  puzzle: GridView;
  answer: GridView;
}

/** What each question takes, and what it gives. */
interface Questions {
  read: [{ text: string; variant: string }, Pasted[] | null];
  make: [{ size: number; variant: string; level: string; seed: string; number: number }, Fresh];
  open: [Subject, Opened | null];
  clashes: [Subject, number[] | null];
  search: [Subject, Search];
  watch: [Subject, Search];
  rate: [Subject, { facts: Phrase; verdict: Phrase; minutes: number | null }];
  steps: [Subject, Worked];
  hint: [{ key: string; game: Position & { solution: number[] } }, Hint | null];
}

interface EngineExports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  reserve: (length: number) => number;
  ask: () => number;
  text: () => number;
}

interface PromiseEnds {
  resolve: (answer: any) => void;
  reject: (reason: Error) => void;
}

/** The addresses of the engine's files from the site's root, and how the site shows its grids. */
declare const SITE: { engine: string[]; style: unknown };
/** The module, gzipped and in Base64. It is there once the engine's file has run. */
declare var ENGINE: string;
