import type { RefusalCode } from "../../../src/contract/common/refusals.ts";
import type { Purpose } from "../../../src/contract/fights/cards.ts";
import type { EntryKind, EntryOf, EntryView } from "../../../src/contract/game/entries.ts";
import type { GameView } from "../../../src/contract/game/views.ts";
import type { RuleId } from "../../../src/rules/index.ts";

/** Something that happened: a card as the GM now sees it, or a refusal. */
export type Sight = { readonly entry: EntryView; readonly view: GameView } | { readonly refusal: RefusalCode };

export type Evidence = (sight: Sight) => boolean;

export function card<Kind extends EntryKind>(
  kind: Kind,
  shows: (card: EntryOf<Kind>, view: GameView) => unknown,
): Evidence {
  return (sight) =>
    "entry" in sight && sight.entry.kind === kind && Boolean(shows(sight.entry as EntryOf<Kind>, sight.view));
}

export const task = (shows: (card: EntryOf<"task">) => unknown): Evidence => card("task", shows);

export function roll<Kind extends Purpose["kind"]>(
  kind: Kind,
  shows: (purpose: Purpose & { kind: Kind }, card: EntryOf<"task">, view: GameView) => unknown = () => true,
): Evidence {
  return card(
    "task",
    (made, view) => made.purpose.kind === kind && shows(made.purpose as Purpose & { kind: Kind }, made, view),
  );
}

export const modifier = (rule: RuleId): Evidence =>
  task(({ modifiers }) => modifiers.some((each) => each.rule === rule && each.applied !== 0));

export const refusal =
  (code: RefusalCode): Evidence =>
  (sight) =>
    "refusal" in sight && sight.refusal === code;
