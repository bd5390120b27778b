import { type ReactNode, useId } from "react";
import type { FieldProps } from "./Field.tsx";
import styles from "./Form.module.css";
import { Problems, useFieldProblem } from "./ProblemText.tsx";

interface GroupProps extends Pick<FieldProps<never>, "name" | "label" | "hint"> {
  /** Sets the label as a section's heading. */
  readonly eyebrow?: boolean | undefined;
  readonly children: ReactNode;
}

/** Several controls that fill one field, with that field's problem beneath them. */
export function Group({ name, label, hint, eyebrow, children }: GroupProps): ReactNode {
  const problem = useFieldProblem(name);
  return (
    <fieldset className={styles.field} data-field={name}>
      <legend className={eyebrow ? "eyebrow" : styles.label}>{label}</legend>
      {children}
      {problem ? <Problems problems={[problem]} /> : hint && <p className="soft">{hint}</p>}
    </fieldset>
  );
}

interface ChoiceProps<Value> extends Omit<FieldProps<Value>, "value">, Pick<GroupProps, "eyebrow"> {
  readonly value: Value | undefined;
  readonly options: readonly { readonly value: Value; readonly label: ReactNode; readonly disabled?: boolean }[];
  readonly size?: "narrow" | "wide" | "pills";
}

/** One of a few options, all in view. */
export function Choice<Value extends string | number | boolean | null>({
  value,
  onChange,
  options,
  size,
  ...group
}: ChoiceProps<Value>): ReactNode {
  const id = useId();
  return (
    <Group {...group}>
      <div className={`${styles.options} ${size ? styles[size] : ""}`}>
        {options.map((option) => (
          <label key={String(option.value)} className={styles.option}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </Group>
  );
}
