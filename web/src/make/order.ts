// The form as a request. A field that is not on the screen for this game or format does not count.

import type {
  BingoRequest,
  DeckRequest,
  DeckSource,
  Level,
  LookRequest,
  Programme,
  PuzzleLookRequest,
  RunOrder,
  SudokuRequest,
} from "../engine/types";
import { USUAL_LOOK } from "../engine/usual";
import { Additions, baseName } from "../files/files";
import { addList, isGiven } from "../ui/ListField";
import { count, typed, typedList } from "../ui/form";
import { Problem } from "../ui/problem";
import {
  type MakeValues,
  OWN,
  type RoundValues,
  type TopUp,
  hasLevelCounts,
  hasPages,
  quantities,
  wordsIn,
} from "./values";

const PICTURES_FOLDER = "pictures";
/** What is typed goes to the engine under these names, which its messages then have. */
export const TYPED_WORDS = "my words.txt";
export const TYPED_GUESTS = "my guests.txt";

export interface Order {
  run: RunOrder;
  additions: Additions;
}

/** A field has yet to be filled in, which is no mistake until the button is pressed. */
export class Unfinished extends Problem {}

/** `seed` is the one that the preview has shown. */
export function orderOf(
  values: MakeValues,
  topUp: TopUp | null,
  hasBooks: boolean,
  seed: string | null,
): Order {
  const [additions, isBingo, number] = [
    new Additions(topUp?.files),
    values.game !== "sudoku",
    count("number", values.number),
  ];
  const guests = isBingo ? addList(additions, values.guests, TYPED_GUESTS) : null;
  const run: RunOrder = {
    name: values.file_name,
    programme: isBingo ? programmeOf(values.programme, additions) : null,
    request: {
      content: isBingo ? { bingo: bingoOf(values, topUp, hasBooks) } : { sudoku: sudokuOf(values, topUp) },
      start: topUp
        ? { after: { record: topUp.record, number } }
        : { afresh: { seed: typed(values.seed) ?? seed, number } },
      prize_set: isBingo ? chosen(values, "prize_set", additions) : null,
      programme: null,
      hides_programme: values.hides_programme,
      guests: guests ? { file: guests, tickets_each: count("tickets_each", values.tickets_each) } : null,
      deck: deckOf(values, topUp, additions),
      look: lookOf(values, topUp, additions),
      output: {
        path: null,
        format: values.format,
        dpi: values.format === "png" ? count("dpi", values.dpi) : null,
        split: values.split && hasPages(values.format),
        force: false,
        stream_is_screen: false,
      },
    },
  };
  return { run, additions };
}

function chosen(
  values: MakeValues,
  key: "prize_set" | "template" | "language",
  additions: Additions,
): string | null {
  if (values[key] !== OWN) return values[key];
  const path = additions.addOne(values[`${key}_file`]);
  if (!path) throw new Unfinished("choose your file", null, `${key}_file`);
  return path;
}

function amountOf(values: MakeValues, topUp: TopUp | null, text: string): number | null {
  const amount = count("amount", text);
  if (amount === null && !topUp)
    throw new Unfinished(`say how many ${values.game === "sudoku" ? "puzzles" : "to make"}`, null, "amount");
  return amount;
}

function bingoOf(values: MakeValues, topUp: TopUp | null, hasBooks: boolean): BingoRequest {
  const [{ game }, { amount, unit, games }] = [values, quantities(values, topUp, hasBooks)];
  const [many, hasDeck] = [
    isGiven(values.guests) ? null : amountOf(values, topUp, amount),
    game === "words" || game === "pictures",
  ];
  return {
    name: game === "90" ? values.bingo_name : "bingo",
    amount:
      many === null
        ? null
        : { books: { books: many }, sheets: { sheets: many }, tickets: { tickets: many } }[unit],
    book_size: count("book_size", values.book_size),
    games: count("games", games),
    cards: {
      balls: topUp || game === "words" || game === "pictures" || game === "sudoku" ? null : game,
      columns: game === "90" ? values.columns : null,
      sheet_size: game === "90" ? null : values.sheet_size,
      grid: hasDeck ? values.grid : null,
      has_free: hasDeck && values.has_free === false ? false : null,
    },
  };
}

function sudokuOf(values: MakeValues, topUp: TopUp | null): SudokuRequest {
  const { size, variant, symmetry, solved, needs, cycle, rising, dates, every } = values;
  const chosen = cycle && values.pattern.length > 0 ? values.pattern : values.levels;
  const countOf = (level: Level): number | null =>
    cycle || chosen.length < 2 ? null : count("levels", values.level_counts[level] ?? "");
  const forPuzzles = <T>(value: T): T | null => (solved ? null : value);
  return {
    count: hasLevelCounts(values) ? null : amountOf(values, topUp, quantities(values, topUp, false).amount),
    size,
    variant,
    solved,
    levels: solved || needs ? [] : chosen.map((level) => ({ level, count: countOf(level) })),
    symmetry: variant === "killer" ? null : forPuzzles(symmetry),
    needs: forPuzzles(needs),
    cycle: forPuzzles(cycle),
    rising: forPuzzles(rising),
    dates: typed(dates),
    drops_dates: dates !== null && !typed(dates),
    every: typed(dates) || (topUp && dates === null) ? every : null,
  };
}

function puzzleLookOf(values: MakeValues): PuzzleLookRequest {
  if (values.game !== "sudoku" || !hasPages(values.format)) return USUAL_LOOK.puzzles;
  const {
    symbols_name,
    candidates,
    solving_time,
    two_sided,
    hide_codes,
    bare,
    author,
    copyright,
    introduction,
  } = values;
  if (symbols_name === OWN && !typed(values.symbols))
    throw new Unfinished("type a symbol for each digit", null, "symbols");
  const symbols = symbols_name === OWN ? values.symbols : (symbols_name ?? values.symbols);
  return { symbols, candidates, solving_time, two_sided, hide_codes, bare, author, copyright, introduction };
}

function deckOf(values: MakeValues, topUp: TopUp | null, additions: Additions): DeckRequest {
  let source: DeckSource | null = null;
  if (values.game === "words") {
    const file = addList(additions, values.deck, TYPED_WORDS);
    if (!file) throw new Unfinished("type or paste your words, one on each line", null, "deck");
    source = wordsIn(file, values);
  } else if (values.game === "pictures") {
    if (values.pictures.size === 0) throw new Unfinished("add your pictures", null, "pictures");
    values.pictures.forEach((bytes, path) => additions.add(`${PICTURES_FOLDER}/${baseName(path)}`, bytes));
    source = { pictures: PICTURES_FOLDER };
  }
  const free = source && values.has_free !== false && values.grid !== 4 ? typed(values.free) : null;
  return { source, free, captions: topUp || values.game === "pictures" ? values.captions : null };
}

function programmeOf(rounds: RoundValues[], additions: Additions): Programme | null {
  const game = rounds.map(({ name, sponsor, page, advert, awards }) => ({
    name: typed(name),
    sponsor: typed(sponsor),
    page,
    advert: additions.addOne(advert),
    awards:
      awards.length === 0
        ? undefined
        : awards.map((own) => ({
            prize: own.prize,
            money: typed(own.money) ?? undefined,
            award: typed(own.award),
          })),
  }));
  return game.length > 0 ? { game } : null;
}

function lookOf(values: MakeValues, topUp: TopUp | null, additions: Additions): LookRequest {
  const [isBingo, template] = [values.game !== "sudoku", chosen(values, "template", additions)];
  const forBingo = <T>(value: T): T | null => (isBingo ? value : null);
  // A top-up may empty what its run had.
  const words = (text: string | null): string | null => (topUp ? text : typed(text));
  if (values.paper_name === OWN && !typed(values.paper))
    throw new Unfinished("give the paper’s size", null, "paper");
  const font = additions.addOne(values.font);
  return {
    template: template ? { named: template } : null,
    title: words(values.title),
    subtitle: words(values.subtitle),
    footer: words(values.footer),
    price: null,
    paper: values.paper_name === OWN ? values.paper : values.paper_name,
    colours: values.colours.split(",").flatMap(typedList),
    mono: values.mono,
    gutter: typed(values.gutter),
    puzzles_per_page: isBingo ? null : values.per_page,
    tickets_per_page: forBingo(values.per_page),
    language: chosen(values, "language", additions),
    assets: { logo: additions.addOne(values.logo), font, font_face: font ? typed(values.font_face) : null },
    puzzles: puzzleLookOf(values),
    show_seed: values.show_seed,
    cover: values.cover,
    order: forBingo(values.order),
    impose: values.impose,
    solutions: isBingo ? null : values.solutions,
    organiser_pack: forBingo(values.organiser_pack),
    pack_seed_list: values.organiser_pack === false ? null : forBingo(values.pack_seed_list),
    raffle_stub: forBingo(values.raffle_stub),
    qr: forBingo(values.qr),
    bleed: typed(values.bleed),
    crop_marks: values.crop_marks,
    padding: (hasPages(values.format) ? null : count("padding", values.padding, 0)) ?? 1,
  };
}
