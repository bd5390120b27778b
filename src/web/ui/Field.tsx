import { Eye, EyeOff } from "lucide-react";
import { type ComponentProps, type ReactNode, useId, useState } from "react";
import styles from "./Form.module.css";
import { GrowingText } from "./GrowingText.tsx";
import notice from "./Notice.module.css";
import { Problems, useFieldProblem } from "./ProblemText.tsx";
import { parseNumber } from "./parse-number.ts";
import type { Problem } from "./problems.ts";

export interface FieldProps<Value> {
  /** The field's dotted path in the request's body, by which a refusal finds it. */
  readonly name: string;
  readonly label: string;
  readonly hint?: string | undefined;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

type InputExtras = Pick<
  ComponentProps<"input">,
  | "type"
  | "placeholder"
  | "autoComplete"
  | "autoFocus"
  | "autoCapitalize"
  | "list"
  | "inputMode"
  | "aria-label"
  | "onKeyDown"
>;
type Control = Pick<ComponentProps<"input">, "id" | "className" | "aria-invalid" | "aria-describedby">;

interface FrameProps extends Pick<FieldProps<never>, "name" | "label" | "hint"> {
  readonly reword?: (problem: Problem) => Problem;
  readonly children: (control: Control) => ReactNode;
}

function Frame({ name, label, hint, reword, children }: FrameProps): ReactNode {
  const id = useId();
  const problem = useFieldProblem(name);
  return (
    <div className={styles.field} data-field={name}>
      <label className={styles.label} htmlFor={id}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        "aria-invalid": problem !== undefined,
        "aria-describedby": problem || hint ? `${id}-about` : undefined,
      })}
      {problem && <Problems id={`${id}-about`} problems={[reword?.(problem) ?? problem]} />}
      {hint && !problem && (
        <p id={`${id}-about`} className="soft">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({
  name,
  label,
  hint,
  value,
  onChange,
  ...extras
}: FieldProps<string> & InputExtras): ReactNode {
  return (
    <Frame name={name} label={label} hint={hint}>
      {(control) => (
        <input
          autoComplete="off"
          {...control}
          {...extras}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Frame>
  );
}

export function TextArea({ value, onChange, ...frame }: FieldProps<string>): ReactNode {
  return (
    <Frame {...frame}>
      {(control) => <GrowingText {...control} value={value} onChange={(event) => onChange(event.target.value)} />}
    </Frame>
  );
}

/** Keeps what was typed. Text that is not a number becomes NaN. JSON sends that as null, which the server refuses. */
export function NumberField({
  name,
  label,
  hint,
  value,
  onChange,
  ...extras
}: FieldProps<number> & InputExtras): ReactNode {
  const [typed, setTyped] = useState("");
  const text = Object.is(parseNumber(typed), value) ? typed : Number.isNaN(value) ? "" : String(value);
  const reword = (problem: Problem): Problem => (Number.isNaN(value) ? { code: "not-a-whole-number" } : problem);
  return (
    <Frame name={name} label={label} hint={hint} reword={reword}>
      {(control) => (
        <input
          {...control}
          {...extras}
          inputMode="numeric"
          autoComplete="off"
          value={text}
          onFocus={(event) => event.target.select()}
          onChange={(event) => {
            setTyped(event.target.value);
            onChange(parseNumber(event.target.value));
          }}
        />
      )}
    </Frame>
  );
}

interface SelectProps<Value> extends FieldProps<Value> {
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  /** The label of a first option, whose value is null. */
  readonly none?: null extends Value ? string : never;
}

/** Characters, NPCs or scenes as the options of a field that holds an id. */
export function byName(things: readonly { id: string; name: string }[]): { value: string; label: string }[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

export function SelectField<Value extends string | number | null>({
  value,
  onChange,
  options: given,
  none,
  ...frame
}: SelectProps<Value>): ReactNode {
  const options = none === undefined ? given : [{ value: null as Value, label: none }, ...given];
  return (
    <Frame {...frame}>
      {(control) => (
        <select
          {...control}
          value={String(value)}
          onChange={({ target }) => {
            const chosen = options[target.selectedIndex];
            if (chosen) onChange(chosen.value);
          }}
        >
          {options.map((option) => (
            <option key={option.value} value={String(option.value)}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Frame>
  );
}

export interface Bound<Value> {
  readonly name: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export type Binder<Values> = <Key extends keyof Values & string>(key: Key) => Bound<Values[Key]>;

/** Gives a field the props that tie it to one key of an object, which sits at `path` in the request's body. */
export function binder<Values>(values: Values, onChange: (values: Values) => void, path?: string): Binder<Values> {
  return (key) => ({
    name: path ? `${path}.${key}` : key,
    value: values[key],
    onChange: (value) => onChange({ ...values, [key]: value }),
  });
}

/** The fields of `after` that differ from `before`, each of them whole. */
export function changedFields<Values extends object>(before: Values, after: Values): Partial<Values> {
  const keys = Object.keys(after) as (keyof Values)[];
  const changed = keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key]])) as Partial<Values>;
}

export function Checkbox({ name, label, hint, value, onChange }: FieldProps<boolean>): ReactNode {
  const problem = useFieldProblem(name);
  return (
    <div data-field={name}>
      <label className={styles.check}>
        <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
        <span>
          {label}
          {hint && <small className="soft">{hint}</small>}
        </span>
      </label>
      {problem && <Problems problems={[problem]} />}
    </div>
  );
}

/** A checkbox that hides something from players, and is violet while it does. */
export function Secret(field: FieldProps<boolean>): ReactNode {
  const Icon = field.value ? EyeOff : Eye;
  return (
    <div className={`${field.value ? notice.secret : notice.plain} ${notice.toggle}`}>
      <Checkbox {...field} />
      <Icon size={18} aria-hidden />
    </div>
  );
}
