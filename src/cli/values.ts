import { fold } from "../referee/text/fold.ts";
import { TEXTS } from "./texts.ts";

/** Reads `2`, `+2`, `2,0` or `2.00`. Anything else is NaN, even `2,000`, which is two thousand to some readers. */
export function wholeNumber(text: string): number {
  return Number(/^(?:\+\s*)?(\d+)(?:[.,]0{1,2})?$/.exec(text.trim())?.[1]);
}

/** The same, or with a minus sign before it. */
export function signedNumber(text: string): number {
  const magnitude = /^[-−]\s*(\d.*)$/.exec(text.trim())?.[1];
  return magnitude === undefined ? wholeNumber(text) : 0 - wholeNumber(magnitude);
}

type Words = (typeof TEXTS)[keyof typeof TEXTS]["words"];

/** The choice that was typed, by its code or by its word in either language. */
export function choiceOf<Choice extends string>(
  typed: string,
  choices: readonly Choice[],
  wordFor: (words: Words, choice: Choice) => string,
): Choice | undefined {
  const namesOf = (choice: Choice): string[] => [
    choice,
    ...Object.values(TEXTS).map(({ words }) => wordFor(words, choice)),
  ];
  return choices.find((choice) => namesOf(choice).some((name) => fold(name) === fold(typed)));
}
