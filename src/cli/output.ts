/** Says why on standard error, and lets the process end with status 1 once its output is written. */
export function fail(reason: string): void {
  console.error(reason);
  process.exitCode = 1;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}
