import { fold } from "../referee/text/fold.ts";
import { TEXTS } from "./texts.ts";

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
