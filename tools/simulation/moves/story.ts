import type { Speaker } from "../../../src/contract/story/document.ts";
import type { SceneDetails } from "../../../src/contract/story/scene.ts";
import { holdsVoice } from "../../../src/referee/options/entries.ts";
import { isQueued } from "../../../src/referee/options/turns.ts";
import { GRAVITIES, MINUTES_PER_DAY, TERRAINS } from "../../../src/rules/index.ts";
import { type Movers, on } from "./mover.ts";
import { document, settings, WORDS } from "./samples.ts";
import { audienceIn, cards, castOf, idsOf, type Seat } from "./seat.ts";

const header = ({ view }: Seat): Seat["view"]["header"][] => [view.header];
const scenes = ({ view }: Seat): Seat["view"]["scenes"] => view.scenes;
const myPosts = cards("post", (post, { view, characters }) =>
  holdsVoice({ gm: view.me.role === "gm", readerIds: [view.me.id, ...idsOf(characters)] }, post),
);
const importedPosts = cards("post", ({ imported }) => imported === true);

export const STORY = {
  "change-settings": on(1, header, (_, { chance }) => ({ settings: settings(chance) })),
  "pause-game": on(10, header, ({ pausedAt }, { chance }) =>
    pausedAt !== null || chance.maybe(0.1) ? { paused: pausedAt === null } : null,
  ),
  "set-clock": on(1, header, ({ clock }, { chance }) => ({ clock: clock + chance.between(0, 2 * MINUTES_PER_DAY) })),
  "create-scene": on(100, header, (_, seat) =>
    seat.view.scenes.length < 2 || seat.chance.maybe(0.005) ? { scene: scene(seat) } : null,
  ),
  "edit-scene": on(1, scenes, ({ id }, seat) => ({ sceneId: id, scene: scene(seat) })),
  "set-scene-status": on(3, scenes, ({ id, status }, { chance }) => {
    if (status !== "open") return { sceneId: id, status: "open" as const };
    return chance.maybe(0.1) ? { sceneId: id, status: chance.pick(["closed", "archived"] as const) } : null;
  }),
  "swap-scenes": on(1, scenes, ({ id }, seat) => ({ sceneId: id, otherId: seat.chance.pick(scenes(seat)).id })),

  "write-post": on(4, scenes, ({ id }, seat) => ({
    sceneId: id,
    audience: audienceIn(seat, id),
    speaker: speaker(seat),
    document: document(WORDS),
    waitFor: seat.chance.maybe(0.4) ? ("everyone" as const) : idsOf(castOf(seat)).filter(() => seat.chance.maybe(0.3)),
  })),
  "pass-reply": on(
    5,
    ({ view }) => view.decisions.filter(({ kind, mine }) => mine && kind === "reply"),
    ({ id }) => ({ decisionId: id }),
  ),
  "dismiss-queued": on(
    3,
    ({ view }) => view.decisions.filter(({ kind }) => isQueued(kind)),
    ({ id }) => ({ decisionIds: [id] }),
  ),
  "edit-post": on(2, myPosts, ({ id }) => ({ entryId: id, document: document("Other words") })),
  "change-speaker": on(2, myPosts, ({ id }, { chance, characters }) => ({
    entryId: id,
    speaker: chance.pick<Speaker>([
      { kind: "member" },
      { kind: "narrator" },
      ...characters.map(({ id }): Speaker => ({ kind: "character", id })),
    ]),
  })),
  "delete-post": on(2, myPosts, ({ id }) => ({ entryId: id })),
  "remove-recipient": on(4, myPosts, ({ id, audience }, { chance }) =>
    audience === "everyone" || audience.length === 0 ? null : { entryId: id, readerId: chance.pick(audience) },
  ),
  "set-readers": on(3, importedPosts, ({ id, sceneId }, seat) => ({
    entryIds: [id, ...seat.chance.several(0.4, idsOf(importedPosts(seat)))],
    audience: audienceIn(seat, sceneId),
    withSpeakers: seat.chance.maybe(0.5),
  })),
  "set-portrait": on(
    1,
    ({ characters }) => characters,
    ({ id }) => ({ holderId: id, pictureId: null }),
  ),
  "set-front": on(1, scenes, ({ name }) => ({ premise: name, coverId: null })),
  "pin-post": on(1, cards("post"), ({ id, pinned }) => ({ entryId: id, pinned: !pinned })),
  "roll-dice": on(1, scenes, ({ id }, { chance, characters }) =>
    chance.maybe(0.4)
      ? { sceneId: id, characterId: chance.perhaps(0.5, idsOf(characters)), dice: chance.pick(["2d6+1", "D20", "2d"]) }
      : null,
  ),
} satisfies Partial<Movers>;

/** The first is open to all, so that there is somewhere to play. */
function scene(seat: Seat): SceneDetails {
  const { chance, view } = seat;
  const closed = view.scenes.length > 0 && castOf(seat).length > 0 && chance.maybe(0.4);
  const cast = closed ? chance.several(0.6, idsOf(castOf(seat))) : "everyone";
  return {
    name: "Somewhere",
    kind: chance.maybe(0.15) ? "talk" : "story",
    summary: "",
    terrain: chance.pick(TERRAINS),
    gravity: chance.perhaps(0.5, GRAVITIES) ?? "normal",
    hidden: closed && chance.maybe(0.2),
    cast,
  };
}

function speaker({ chance, view, characters }: Seat): Speaker {
  const gm = view.me.role === "gm";
  return chance.pick<Speaker>([
    { kind: gm ? "narrator" : "member" },
    ...characters.map(({ id }) => ({ kind: "character", id }) as const),
    ...(gm ? view.npcs.slice(0, 1) : []).map(({ id }) => ({ kind: "npc", id }) as const),
  ]);
}
