import type { PageSummary, PartView } from "../../../src/contract/codex/page.ts";
import type { Audience } from "../../../src/contract/common/primitives.ts";
import type { EntryKind, EntryOf, EntryView } from "../../../src/contract/game/entries.ts";
import type {
  CharacterView,
  DecisionKind,
  DecisionView,
  GameView,
  NpcView,
  SceneView,
} from "../../../src/contract/game/views.ts";
import { fightOf } from "../../../src/referee/fights/combatants.ts";
import { actionRefusal, participantOf } from "../../../src/referee/options/action.ts";
import { livingIn, scenesOpenTo } from "../../../src/referee/options/scenes.ts";
import type { Roller } from "../../../src/referee/rolls/roll.ts";
import type { Chance } from "../model/chance.ts";

/** All that one member's browser holds: their view, and the latest entries that they were sent. */
export interface Page {
  readonly view: GameView;
  readonly entries: readonly EntryView[];
  /** Fetches what they know of the codex. */
  readonly codex: () => readonly (PageSummary & { readonly parts: readonly Omit<PartView, "document">[] })[];
}

/** All that a move is chosen from. It has no way to the game's state. */
export interface Seat extends Page {
  readonly chance: Chance;
  /** Those that the member plays now: their own, or for the GM at times anyone's. */
  readonly characters: readonly Roller["character"][];
}

export function seatAt(page: Page, chance: Chance): Seat {
  const { me, characters } = page.view;
  const standsIn = me.role === "gm" && chance.maybe(0.08);
  const plays = (each: CharacterView): each is Roller["character"] =>
    each.sheet !== null && (standsIn || each.memberId === me.id);
  return { view: page.view, entries: page.entries, codex: page.codex, chance, characters: characters.filter(plays) };
}

/** An open decision, with the card that it hangs on. */
export interface Asked<Card extends EntryKind> {
  readonly decisionId: string;
  readonly characterIds: readonly string[];
  readonly card: EntryOf<Card>;
}

/** The decisions of one kind that the member can see. */
export function open<Card extends EntryKind>(kind: DecisionKind): (seat: Seat) => Asked<Card>[] {
  const asked = ({ id, characterIds, entry }: DecisionView): Asked<Card> => ({
    decisionId: id,
    characterIds,
    card: entry as EntryOf<Card>,
  });
  return ({ view }) => view.decisions.filter((decision) => decision.kind === kind).map(asked);
}

/** Those that wait for a character whom the member plays, each with that character. */
export function owed<Card extends EntryKind>(
  kind: DecisionKind,
): (seat: Seat) => (Asked<Card> & { readonly characterId: string; readonly roller: Roller })[] {
  return (seat) =>
    open<Card>(kind)(seat).flatMap((asked) =>
      seat.characters
        .filter(({ id }) => asked.characterIds.includes(id))
        .map((character) => ({
          ...asked,
          characterId: character.id,
          roller: { view: seat.view, sceneId: asked.card.sceneId, character },
        })),
    );
}

export function cards<Kind extends EntryKind>(
  kind: Kind,
  such: (card: EntryOf<Kind>, seat: Seat) => boolean = () => true,
): (seat: Seat) => EntryOf<Kind>[] {
  return (seat) =>
    seat.entries.filter((entry): entry is EntryOf<Kind> => entry.kind === kind).filter((card) => such(card, seat));
}

/** A character about to act in a scene, and the fields by which a command says so. */
export interface Acting {
  readonly roller: Roller;
  readonly turn: { readonly sceneId: string; readonly characterId: string; readonly decisionId: string | null };
}

/** Those who may take an action in a fight. */
export function inTurn(seat: Seat): Acting[] {
  return owed("action")(seat).flatMap(({ roller, decisionId }) => acting(seat, roller, decisionId));
}

/** Those, and some of the others, each in a scene where they are not fighting. */
export function ableToAct(probability: number): (seat: Seat) => Acting[] {
  return (seat) => {
    const { view, chance } = seat;
    const idle = chance.some(probability, seat.characters).flatMap((character) => {
      const scene = chance.perhaps(1, chance.maybe(0.05) ? view.scenes : scenesOpenTo(view.scenes, character.id));
      if (!scene || character.status !== "approved" || fightOf(view, scene.id, character.id)) return [];
      return acting(seat, { view, sceneId: scene.id, character }, null);
    });
    return [...inTurn(seat), ...idle];
  };
}

/** One whom the options refuse sometimes tries all the same, so that the table's refusals are played too. */
function acting({ view, chance }: Seat, roller: Roller, decisionId: string | null): Acting[] {
  const { sceneId, character } = roller;
  const refused = actionRefusal(participantOf(view, sceneId, character), true) && chance.maybe(0.98);
  return refused ? [] : [{ roller, turn: { sceneId, characterId: character.id, decisionId } }];
}

/** The living characters of a scene's cast, or of the whole game. */
export function castOf({ view }: Seat, sceneId?: string): CharacterView[] {
  return livingIn(view.characters, view.scenes.find(({ id }) => id === sceneId)?.cast ?? "everyone");
}

/** The scenes in play, each with the ids of its cast. */
export function scenesInPlay(seat: Seat): { scene: SceneView; sceneId: string; cast: string[] }[] {
  return seat.view.scenes
    .filter(({ hidden }) => !hidden)
    .map((scene) => ({ scene, sceneId: scene.id, cast: idsOf(castOf(seat, scene.id)) }))
    .filter(({ cast }) => cast.length > 0);
}

/** The standing NPCs in plain view: those of a scene's fight, or with no fight there those that are in none. */
export function npcsAt({ view }: Seat, sceneId: string): NpcView[] {
  const here = view.fights.find(({ id }) => id === sceneId);
  const foes = (here ? [here] : view.fights).flatMap((fight) => fight.foes);
  return view.npcs.filter(
    ({ id, fallen, secrets }) =>
      !fallen && secrets?.known !== false && foes.some(({ npcId }) => npcId === id) === Boolean(here),
  );
}

export function audienceIn(seat: Seat, sceneId: string): Audience {
  return seat.chance.maybe(0.85) ? "everyone" : seat.chance.some(0.4, idsOf(castOf(seat, sceneId)));
}

export function idsOf(items: readonly { readonly id: string }[]): string[] {
  return items.map(({ id }) => id);
}
