// The fields of Make that are always in sight.

import type { VNode } from "preact";

import { FileField, PICTURES } from "../ui/FileField";
import { ListField, isGiven } from "../ui/ListField";
import { Chips, Choice, type Options, Row, Text } from "../ui/fields";
import type { Form } from "../ui/form";
import { Levels } from "./Levels";
import { Themes } from "./Themes";
import { TemplateChoice } from "./looks";
import type { LivePreview } from "./preview";
import { GridKind } from "./puzzles";
import {
  type Game,
  type MakeValues,
  OWN,
  type TopUp,
  type Unit,
  hasLevelCounts,
  hasPages,
  quantities,
  wordsIn,
} from "./values";

export interface Parts {
  form: Form<MakeValues>;
  topUp: TopUp | null;
  preview: LivePreview;
}

const GAMES: Options<Game> = [
  ["90", "90-ball"],
  ["75", "75-ball"],
  ["80", "80-ball"],
  ["30", "30-ball"],
  ["words", "Words"],
  ["pictures", "Pictures"],
  ["sudoku", "Sudoku"],
];
const PAPERS: Options<string> = [
  ["a4", "A4"],
  ["letter", "US Letter"],
  ["a5", "A5"],
  ["a3", "A3"],
  ["legal", "US Legal"],
  ["152.4x228.6mm", "6 × 9 in"],
  [OWN, "Another size"],
];

export function Basics(parts: Parts): VNode {
  const { form, topUp, preview } = parts;
  const [{ game, paper_name }, settings] = [form.values, preview.view?.settings];
  const choose = (own: Game): void => {
    const isLost = own !== "sudoku" && preview.choices?.sudoku_templates.includes(form.values.template ?? "");
    form.change({ game: own, per_page: null, prize_set: null, ...(isLost && { template: null }) });
    preview.setPage(0);
  };
  const usualPaper = PAPERS.some(([name]) => name === (settings?.paper ?? "a4")) ? settings?.paper : OWN;
  return (
    <>
      {!topUp && <Chips label="Game" options={GAMES} chosen={game} onPress={choose} />}
      <Text
        form={form}
        name="title"
        label="Title"
        usual={topUp ? settings?.title : ""}
        placeholder={game === "sudoku" ? "such as Weekend Sudoku" : "such as Winter Charity Bingo"}
      />
      {game === "words" && (
        <ListField
          form={form}
          name="deck"
          label="Words"
          readAs={(file) => ({ deck: wordsIn(file, form.values) })}
          placeholder="One on each line"
          help="About 30 to 75 make a good game. A table may have a clue beside each word."
        />
      )}
      {game === "pictures" && (
        <FileField
          form={form}
          name="pictures"
          label="Pictures"
          accept={`${PICTURES},.zip`}
          isMany
          help="PNG or JPEG files, each named after what it shows."
        />
      )}
      {game === "sudoku" && !topUp && <GridKind {...parts} />}
      {game === "sudoku" && <TemplateChoice {...parts} />}
      <Row>
        {game === "sudoku" ? (
          !hasLevelCounts(form.values) && (
            <Text
              form={form}
              name="amount"
              label="Puzzles"
              isNumber
              usual={quantities(form.values, topUp, false).amount}
              placeholder={topUp ? "as before" : ""}
            />
          )
        ) : (
          <Amount {...parts} />
        )}
        <Choice form={form} name="paper_name" label="Paper" options={PAPERS} usual={usualPaper} />
      </Row>
      {paper_name === OWN && (
        <Text form={form} name="paper" label="Paper size" placeholder="such as 200x280mm or 6x9in" />
      )}
      {game === "sudoku" && !form.values.solved && <Levels {...parts} />}
      {hasPages(form.values.format) && <Themes {...parts} />}
    </>
  );
}

function Amount({ form, topUp, preview: { view } }: Parts): VNode {
  const { amount, unit, games } = quantities(form.values, topUp, Boolean(view?.book_size));
  const isNinety = topUp ? JSON.stringify(view?.kind) === '{"balls":"90"}' : form.values.game === "90";
  const units: Options<Unit> = [
    ["books", "Books"],
    ["sheets", "Sheets"],
    ["tickets", isNinety ? "Tickets" : "Cards"],
  ];
  return (
    <>
      {!isGiven(form.values.guests) && (
        <Text
          form={form}
          name="amount"
          label="How many"
          isNumber
          usual={amount}
          placeholder={topUp ? "as before" : ""}
        />
      )}
      {!isGiven(form.values.guests) && (
        <Choice form={form} name="unit" label="Of what" options={units} usual={unit} />
      )}
      {!topUp && (
        <Text
          form={form}
          name="games"
          label={unit === "books" ? "Games in a book" : "Games"}
          isNumber
          usual={games}
          placeholder="1"
        />
      )}
    </>
  );
}
