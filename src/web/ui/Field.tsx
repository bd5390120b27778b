import { type ComponentProps, type ReactNode, useId, useState } from "react";
import styles from "./Form.module.css";
import { GrowingText } from "./GrowingText.tsx";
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
  "type" | "placeholder" | "autoComplete" | "autoFocus" | "autoCapitalize" | "list" | "inputMode" | "aria-label"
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

/** Keeps what was typed. What is no number becomes NaN, which travels as null and comes back as this field's problem. */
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

export function SelectField<Value extends string | number | null>({
  value,
  onChange,
  options,
  ...frame
}: FieldProps<Value> & { options: readonly { value: Value; label: string }[] }): ReactNode {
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
