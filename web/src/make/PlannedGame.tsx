// One game of the programme, to fill in.

import type { ComponentChildren, VNode } from "preact";

import { Drop, PICTURES } from "../ui/FileField";
import { type Problem, capitalised } from "../ui/problem";
import type { AwardValues, RoundValues } from "./values";

/** The name and title of each. */
type PrizeNames = [string, string][];

interface Props {
  complaint: ComponentChildren;
  number: number;
  round: RoundValues;
  /** How many are printed. */
  games: number;
  prizes: PrizeNames;
  /** `null` removes it. */
  onChange: (changes: Partial<RoundValues> | null) => void;
  onProblem: (problem: Problem) => void;
}

export function PlannedGame({ complaint, number, round, games, prizes, onChange, onProblem }: Props): VNode {
  const { awards } = round;
  const [spare] = prizes.find(([name]) => awards.every((award) => award.prize !== name)) ?? [];
  const setAward = (index: number, award: AwardValues): void =>
    onChange({ awards: awards.with(index, award) });
  return (
    <fieldset class="round">
      <legend>Game {number}</legend>
      <div class="row">
        <Cell label="Name" of={`game ${number}`} value={round.name} onInput={(name) => onChange({ name })} />
        <Cell
          label="Sponsor"
          of={`game ${number}`}
          value={round.sponsor}
          onInput={(sponsor) => onChange({ sponsor })}
        />
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">For</th>
            <th scope="col">Money</th>
            <th scope="col">Other award</th>
            <th scope="col">
              <span class="unseen">Remove</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {awards.map((award, index) => {
            const of = `prize ${index + 1} of game ${number}`;
            const known: PrizeNames = prizes.some(([name]) => name === award.prize)
              ? prizes
              : [...prizes, [award.prize, award.prize]];
            return (
              <tr>
                <td>
                  <select
                    aria-label={capitalised(of)}
                    value={award.prize}
                    onChange={(event) => setAward(index, { ...award, prize: event.currentTarget.value })}
                  >
                    {known.map(([name, title]) => (
                      <option key={name} value={name}>
                        {title}
                      </option>
                    ))}
                  </select>
                </td>
                <td>
                  <Cell
                    label="Money"
                    of={of}
                    isBare
                    value={award.money}
                    onInput={(money) => setAward(index, { ...award, money })}
                  />
                </td>
                <td>
                  <Cell
                    label="Award"
                    of={of}
                    isBare
                    value={award.award}
                    onInput={(text) => setAward(index, { ...award, award: text })}
                  />
                </td>
                <td>
                  <button
                    type="button"
                    class="link"
                    aria-label={`Remove ${of}`}
                    onClick={() => onChange({ awards: awards.toSpliced(index, 1) })}
                  >
                    ✕
                  </button>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {complaint}
      {awards.length === 0 && <p class="help">With none named, it is played for every prize.</p>}
      <div class="links">
        {spare && (
          <button
            type="button"
            class="link"
            onClick={() =>
              onChange({ awards: inOrder([...awards, { prize: spare, money: "", award: "" }], prizes) })
            }
          >
            Add a prize
          </button>
        )}
        <button type="button" class="link" onClick={() => onChange(null)}>
          Remove game {number}
        </button>
      </div>
      <details>
        <summary>Advert, and its page</summary>
        <div class="stack tight">
          <Drop
            control={{ "aria-label": `Choose a file: the advert of game ${number}` }}
            accept={PICTURES}
            files={round.advert}
            onFiles={(advert) => onChange({ advert })}
            onProblem={onProblem}
          />
          <select
            aria-label={`Page of game ${number}`}
            value={round.page ?? 0}
            onChange={(event) => onChange({ page: event.currentTarget.selectedIndex || null })}
          >
            <option value={0}>Played on the next page of the book</option>
            {Array.from({ length: Math.max(games, round.page ?? 0) }, (_, index) => (
              <option key={index} value={index + 1}>
                Played on page {index + 1}
              </option>
            ))}
          </select>
        </div>
      </details>
    </fieldset>
  );
}

/** Prizes are played in the table's order, so a new one goes where the set has it. */
function inOrder(awards: AwardValues[], prizes: PrizeNames): AwardValues[] {
  const place = ({ prize }: AwardValues): number => prizes.findIndex(([name]) => name === prize);
  return awards.toSorted((a, b) => place(a) - place(b));
}

function Cell(props: {
  label: string;
  of: string;
  value: string;
  isBare?: boolean;
  onInput: (value: string) => void;
}): VNode {
  const { label, of, value, isBare, onInput } = props;
  const input = (
    <input
      type="text"
      aria-label={`${label} of ${of}`}
      spellcheck={false}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
  return isBare ? (
    input
  ) : (
    <label class="field">
      {label}
      {input}
    </label>
  );
}
