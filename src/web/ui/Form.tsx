import { type ReactNode, use, useLayoutEffect, useRef, useState } from "react";
import { FormContext, NONE, Problems } from "./ProblemText.tsx";
import type { Problem } from "./problems.ts";

interface FormProps {
  readonly problems: readonly Problem[];
  readonly onSubmit: () => void;
  readonly children: ReactNode;
}

/** Shows each problem beside the field of that `name`, and the rest where the form has its `<FormProblems />`. */
export function Form({ problems, onSubmit, children }: FormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [unplaced, setUnplaced] = useState(NONE);
  // A field's problem is about what it held, so it goes once the field is changed.
  const [outdated, setOutdated] = useState(NONE);
  const all = problems.filter((problem) => !outdated.includes(problem));
  useLayoutEffect(() => {
    const fields = problems.map(({ field }) =>
      form.current?.querySelector(`[data-field="${CSS.escape(field ?? "")}"]`),
    );
    setUnplaced(problems.some((_, index) => !fields[index]) ? problems.filter((_, index) => !fields[index]) : NONE);
    for (const field of fields) field?.closest("details")?.setAttribute("open", "");
    const first = fields.find(Boolean);
    // A drawer that opens to show a problem can take the focus only after its own effect, which follows this one.
    queueMicrotask(() => {
      first?.querySelector<HTMLElement>("input, textarea, select, button")?.focus({ preventScroll: true });
      first?.scrollIntoView({ block: "center" });
    });
  }, [problems]);
  const mend = (control: Element | null): void => {
    const name = control?.closest("[data-field]")?.getAttribute("data-field");
    const mended = all.filter(({ field }) => name && field === name);
    if (mended.length > 0) setOutdated([...outdated, ...mended]);
  };
  return (
    <form
      ref={form}
      className="stack"
      noValidate
      onChange={({ target }) => mend(target)}
      // Steppers and pills are buttons, which change a field without a change event.
      onClickCapture={({ target }) => mend((target as Element).closest("button"))}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit();
      }}
    >
      <FormContext value={{ all, unplaced }}>{children}</FormContext>
    </form>
  );
}

/** The problems that belong to no field on show. It goes just above the form's buttons. */
export function FormProblems(): ReactNode {
  return <Problems problems={use(FormContext).unplaced} />;
}
