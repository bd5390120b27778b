import type { Notice } from "../../../contract/formats/notices.ts";
import { type Fields, fieldsOf } from "./fields.ts";

/** An entry is one of what Foundry calls an actor's items: a skill, an attack, a cypher. */
export function activeEntries(items: readonly unknown[], notices: Notice[]): Fields[] {
  return items.flatMap((item) => {
    const unnamed = fieldsOf(item, { name: null, secret: false }, notices);
    const entry = fieldsOf(item, { name: unnamed.name || null, secret: !isIdentified(unnamed) }, notices);
    const reason = whyLeftOut(entry);
    if (reason) entry.say(reason);
    return reason ? [] : [entry];
  });
}

function whyLeftOut(entry: Fields): "unreadable" | "archived" | "teen" | null {
  if (entry.name === "" || entry.type === "") return "unreadable";
  if (entry.flag("archived")) return "archived";
  return entry.type.startsWith("teen-") || entry.word("settings.general.unmaskedForm") === "teen" ? "teen" : null;
}

/** Only cyphers and artifacts have the flag. Whatever it says other than yes keeps the secret. */
export function isIdentified(entry: Fields): boolean {
  const paths = ["basic.identified", "identified"];
  return entry.raw(...paths) === undefined || entry.flag(...paths) === true;
}

/** The Effort, assets, steps and bonus with which an entry's roll button starts. Here they are claimed at each roll. */
export function noteRollSettings(entry: Fields): void {
  const settings = ["assets", "effort1", "effort2", "effort3", "additionalSteps", "bonus"];
  if (settings.some((key) => Number(entry.line(...rollButton(key))) !== 0)) entry.say("roll-settings");
}

export function rollButton(key: string): string[] {
  return [`settings.rollButton.${key}`, `rollButton.${key}`];
}
