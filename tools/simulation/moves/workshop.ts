import type { CommandInput } from "../../../src/contract/game/commands.ts";
import type { ProjectCard } from "../../../src/contract/workshop/cards.ts";
import type { Goal } from "../../../src/contract/workshop/project.ts";
import { scenesOpenTo } from "../../../src/referee/options/scenes.ts";
import { atWork, obstacles, usualTerms } from "../../../src/referee/rolls/project.ts";
import { WORKS } from "../../../src/rules/index.ts";
import type { Chance } from "../model/chance.ts";
import { commit } from "./commit.ts";
import { item, material } from "./items.ts";
import { type Movers, on } from "./mover.ts";
import { TOOLS, WORDS } from "./samples.ts";
import { type Asked, ableToAct, audienceIn, idsOf, open, owed, type Seat, scenesInPlay } from "./seat.ts";

const projects = (seat: Seat): Asked<"project">[] => [
  ...open<"project">("project-review")(seat),
  ...seat.chance.some(0.05, open<"project">("project")(seat)),
];

export const WORKSHOP = {
  "propose-project": on(2, ableToAct(0.4), ({ roller: { character }, turn }, seat) => {
    const { chance } = seat;
    const wanted = goal(chance);
    const itemId = wanted.work === "make" ? null : chance.perhaps(0.8, idsOf(character.items ?? []));
    return { ...turn, audience: audienceIn(seat, turn.sceneId), goal: { ...wanted, itemId } };
  }),
  "set-up-project": on(5, scenesInPlay, ({ sceneId, cast }, { chance }) => {
    const wanted = goal(chance);
    return { sceneId, characterId: chance.pick(cast), goal: wanted, ...approval(chance, wanted) };
  }),
  "approve-project": on(60, projects, ({ decisionId, card }, { chance }) => ({
    decisionId,
    ...approval(chance, card.goal),
  })),
  "drop-project": on(5, projects, ({ decisionId }) => ({ decisionId, note: WORDS })),
  "work-project": on(160, owed<"project">("project"), ({ decisionId, card, ...asked }, { chance, view }) => {
    const project = card.terms && { ...card, terms: card.terms };
    const sceneId = chance.perhaps(1, scenesOpenTo(view.scenes, card.characterId))?.id;
    if (!project || sceneId === undefined) return null;
    const roller = { ...asked.roller, sceneId };
    if (obstacles(roller, project).length > 0) return chance.maybe(0.02) ? { decisionId, commitment: {} } : null;
    const committed = commit(
      chance,
      atWork(roller, project),
      { kind: "craft", project },
      { audience: card.audience, takesAction: false, leastEffort: project.attempts > 0 ? 1 : 0 },
    );
    return committed && { decisionId, sceneId, ...committed };
  }),
} satisfies Partial<Movers>;

function goal(chance: Chance): Goal & ProjectCard["goal"] {
  return {
    work: chance.pick(["make", ...WORKS]),
    itemId: null,
    thing: { ...item(chance, false), level: chance.between(1, 3) },
    aim: WORDS,
    field: chance.perhaps(0.7, ["smithing"]),
    exceptional: chance.maybe(0.3),
    art: chance.maybe(0.1),
  };
}

/** Mostly with the materials for a first attempt and a second. */
function approval(
  chance: Chance,
  wanted: ProjectCard["goal"],
): Pick<CommandInput<"approve-project">, "terms" | "supply"> {
  const lowered = chance.maybe(0.5) ? { difficulty: chance.between(2, 5) } : {};
  const { minutes, materials, retryMaterials } = usualTerms(wanted, lowered.difficulty);
  return {
    terms: {
      ...lowered,
      ...(minutes === null ? { minutes: chance.between(0, 600) } : {}),
      ...(chance.maybe(0.3) ? { xp: chance.between(0, 2) } : {}),
      skill: chance.perhaps(0.15, ["trained"]),
      tools: chance.maybe(0.2) ? TOOLS : "",
    },
    supply: chance.maybe(0.9) ? [...materials, ...retryMaterials].map(material) : [],
  };
}
