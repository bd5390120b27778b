import type { EntryOf } from "../../../contract/game/entries.ts";
import type { Team } from "../../../contract/rolls/task.ts";
import { fightOf } from "../../../referee/rolls/foes.ts";
import type { Frame, Roller } from "../../../referee/rolls/roll.ts";
import { holdsIn, teamworkOf } from "../../../referee/rolls/teamwork.ts";
import { GANG_SIZE } from "../../../rules/index.ts";
import { castOf } from "../../client/people.ts";

export interface TeamOption {
  readonly team: Team;
  /** The ally's roll that it joins. */
  readonly held?: EntryOf<"held">;
  /** An ally is holding for it. */
  readonly awaited?: boolean;
}

const HOLDS = ["gang-up", "pincer", "help", "complement"] as const;

export function teamKey(team: Team | null): string {
  return team?.kind === "hold" ? team.for : team?.kind === "join" ? team.heldId : (team?.kind ?? "");
}

/** The ways of working with others that fit this roll, and that somebody is still there to answer. */
export function teamOptions(roller: Roller, frame: Frame): TeamOption[] {
  const free = alliesToCome(roller);
  const holds = HOLDS.filter((kind) => free.length > 0 && (kind !== "gang-up" || canGangUp(roller, frame, free)));
  const gathering = holdsIn(roller).some((held) => held.for === "gang-up" && held.npc?.id === frame.terms.npc?.id);
  const candidates: TeamOption[] = [
    ...holdsIn(roller).map((held): TeamOption => ({ team: { kind: "join", heldId: held.id }, held, awaited: true })),
    ...holds.map(
      (kind): TeamOption => ({
        team: { kind: "hold", for: kind, reroll: false, helpers: 1 },
        awaited: kind === "gang-up" && gathering,
      }),
    ),
    { team: { kind: "covering-fire" } },
  ];
  return candidates.filter(({ team }) => {
    // A missing skill hides nothing: the player may have one to tick.
    const teamwork = teamworkOf(roller, frame, team, "trained", { useHelp: false });
    return !("code" in teamwork) && (team.kind !== "hold" || teamwork.holds);
  });
}

/** In a fight, the others who have yet to act in this window; outside one, all the others in the scene. */
export function alliesToCome({ view, sceneId, character }: Roller): string[] {
  const scene = view.scenes.find(({ id }) => id === sceneId);
  const ids = fightOf(view, sceneId, character.id)
    ? view.decisions
        .filter(({ kind, entry }) => entry.sceneId === sceneId && (kind === "action" || kind === "initiative"))
        .flatMap(({ characterIds }) => characterIds)
    : castOf(view, scene).map(({ id }) => id);
  return [...new Set(ids)].filter((id) => id !== character.id);
}

function canGangUp(roller: Roller, { terms: { npc } }: Frame, toCome: readonly string[]): boolean {
  const fighters = fightOf(roller.view, roller.sceneId, roller.character.id)?.fighters ?? [];
  const committed = [
    ...fighters.filter(({ attackedId }) => attackedId === npc?.id),
    ...holdsIn(roller).filter((held) => held.ranged !== null && held.npc?.id === npc?.id),
  ].map(({ characterId }) => characterId);
  return new Set([roller.character.id, ...committed, ...toCome]).size >= GANG_SIZE;
}

/** The allies' held rolls that this one bears on: those it can join, and for an attack every other attack. */
export function holdsAbout(roller: Roller, frame: Frame): EntryOf<"held">[] {
  const joinable = teamOptions(roller, frame).map(({ held }) => held);
  return holdsIn(roller).filter((held) => joinable.includes(held) || (frame.attack !== null && held.ranged !== null));
}
