// A list of words or guests: typed, pasted, or in a file.

import type { VNode } from "preact";

import { type Additions, type Files, NO_FILES, textFile } from "../files/files";
import { Drop, TABLES } from "./FileField";
import { type Control, Field, type FieldProps, type KeyFor, changeOne } from "./fields";

export interface List {
  text: string;
  /** If there is one, the text does not count. */
  file: Files;
}

export const NO_LIST: List = { text: "", file: NO_FILES };

export function isGiven({ text, file }: List): boolean {
  return file.size > 0 || text.trim() !== "";
}

/** Its path, if it is given. What is typed becomes a file of this `name`. */
export function addList(additions: Additions, list: List, name: string): string | null {
  return isGiven(list) ? additions.addOne(list.file.size > 0 ? list.file : textFile(name, list.text)) : null;
}

export function ListField<F>(props: FieldProps<F, KeyFor<F, List>> & { placeholder: string }): VNode {
  const { form, name, label, placeholder } = props;
  const list = form.values[name] as List;
  const change = (changes: Partial<List>): void => changeOne(form, name, { ...list, ...changes });
  const control = (own: Control): VNode => (
    <Drop
      control={list.file.size === 0 ? { "aria-label": `Choose a file for: ${label}` } : own}
      accept={TABLES}
      files={list.file}
      onFiles={(file) => change({ file })}
      onProblem={(problem) => form.setProblem(problem.about(name))}
    >
      {list.file.size === 0 && (
        <textarea
          {...own}
          rows={6}
          spellcheck={false}
          placeholder={placeholder}
          value={list.text}
          onInput={(event) => change({ text: event.currentTarget.value })}
        />
      )}
    </Drop>
  );
  return <Field {...props} control={control} />;
}
