/** Says why on standard error, and lets the process end with status 1 once its output is written. */
export function fail(reason: string): void {
  console.error(reason);
  process.exitCode = 1;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

/** Refuses the value of a flag, in JSON as well if that was asked for. */
export function refuseField(field: string, reason: string, { json }: { readonly json?: true }): void {
  if (json) printJson({ outcome: "refused", code: "invalid-input", field });
  fail(reason);
}

/** A file's text is not to steer the terminal. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, " ");
}
