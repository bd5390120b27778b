import type { FightView } from "../../contract/fights/fight.ts";
import type { CharacterView, NpcView } from "../../contract/game/views.ts";
import type { ItemView } from "../../contract/items/item.ts";
import type { StashView } from "../../contract/stash/stash.ts";
import { withShortForms } from "../../referee/effects/shorthand.ts";
import { NO_COMPANION_ORDERS } from "../../referee/options/companions.ts";
import { cypherLoad } from "../../rules/index.ts";
import { isSecret, recoveriesLeft } from "../model/bearer.ts";
import { find, listOf } from "../model/by-id.ts";
import { foesStand, isRanged, whereabouts } from "../model/combatants.ts";
import type { Item, Stash } from "../model/goods.ts";
import { understands } from "../model/goods.ts";
import type { Character, Combatant, Fight, GameState, HeldEffect, Npc } from "../model/state.ts";
import {
  canSee,
  canSeeNpc,
  canSeeScene,
  canSeeSheet,
  lastSighting,
  seesFigures,
  type Viewer,
} from "../model/viewer.ts";
import { pick } from "./entry.ts";

export function viewCharacter(state: GameState, character: Character, viewer: Viewer): CharacterView {
  const own = canSeeSheet(viewer, character.id);
  const secret = character.effects.filter((held) => isSecret(character, held));
  const recoveries = own ? recoveriesLeft(state, character) : null;
  return {
    id: character.id,
    memberId: character.memberId,
    status: character.status,
    name: character.sheet.name,
    description: character.sheet.description,
    portraitId: character.portraitId,
    gravity: character.gravity,
    drift:
      character.drift && (own || canSeeScene(state, viewer, character.drift.sceneId))
        ? pick(character.drift, "metres")
        : null,
    ...withShortForms(
      character.effects.filter((held) => (own || canSee(state, viewer, held.place)) && !secret.includes(held)),
    ),
    sheet: own ? character.sheet : null,
    items: own ? character.items.map((item) => viewItem(item, understands(item, character.id), viewer)) : null,
    cypherLoad: own ? loadOf(character, viewer.gm) : null,
    gmNotes: viewer.gm ? character.gmNotes : null,
    orders: own ? character.orders : null,
    recoveriesLeft: recoveries?.usual ?? null,
    ...(recoveries && recoveries.extra > 0 && { extraRecoveriesLeft: recoveries.extra }),
    ...(viewer.gm && secret.length > 0 && { secretEffects: secret.map((held) => pick(held, "id", "effect", "lasts")) }),
    pending: own ? character.pending : null,
    latestRoutineId: viewer.gm ? character.latestRoutineId : null,
  };
}

export function viewNpc(state: GameState, npc: Npc, viewer: Viewer): NpcView {
  const { gm } = viewer;
  const understoodBy = npc.understoodBy.filter((id) => canSeeSheet(viewer, id));
  const own = seesFigures(viewer, npc);
  const sighting = own ? npc.sightings[0] : lastSighting(state, viewer, npc);
  const health = Math.min(npc.maxHealth, sighting?.health ?? npc.health);
  const upToDate = sighting === npc.sightings[0];
  const inSight = own || (upToDate && canSeeScene(state, viewer, whereabouts(state, npc)));
  const seen = ({ effect, place }: HeldEffect): boolean =>
    effect.kind === "condition"
      ? inSight || canSee(state, viewer, place)
      : upToDate || canSeeScene(state, viewer, place.sceneId);
  return {
    id: npc.id,
    kind: npc.kind,
    name: npc.name,
    description: npc.description,
    portraitId: npc.portraitId,
    hint: npc.hint,
    tools: npc.tools,
    understoodBy,
    complex: npc.complex && (gm || understoodBy.length > 0),
    level: own || npc.levelRevealed ? npc.level : null,
    otherLevels: own || npc.levelRevealed ? npc.otherLevels : [],
    health: own || npc.healthRevealed ? { now: health, max: npc.maxHealth } : null,
    fallen: health === 0,
    ...(npc.group && !npc.companionOf && { group: npc.group }),
    ...(npc.companionOf && { companionOf: npc.companionOf }),
    ...(npc.companionOf && own && { companion: figuresOf(npc) }),
    ...withShortForms(npc.effects.filter((held) => seen(held) && (gm || held.secretOf === undefined))),
    secrets: gm
      ? {
          known: npc.known,
          ...pick(npc, "levelRevealed", "healthRevealed", "damage", "armor", "determined", "notes", "armed"),
          ...(npc.attacks && { attacks: npc.attacks }),
          ...(npc.traits && { traits: npc.traits }),
        }
      : null,
  };
}

function figuresOf(npc: Npc): NonNullable<NpcView["companion"]> {
  const orders = npc.orders ?? NO_COMPANION_ORDERS;
  return { ...pick(npc, "damage", "armor"), ranged: isRanged(npc), orders, source: npc.source ?? null };
}

export function viewFight(state: GameState, fight: Fight, viewer: Viewer): FightView {
  const { id, round, windowId, deadline } = fight;
  const seen = listOf(fight.combatants).filter((each) => {
    const npc = find(state.npcs, each.id);
    return !npc || canSeeNpc(state, viewer, npc);
  });
  const isUsual = ({ id, side, controllerId }: Combatant): boolean =>
    find(state.npcs, id) ? side === "foes" && controllerId === null : side === "party" && controllerId === id;
  return {
    id,
    round,
    windowId,
    deadline,
    foesStand: foesStand(state, id),
    fighters: seen
      .filter((each) => find(state.characters, each.id))
      .map(({ id: characterId, initiative, status, interposedIn, attacked }) => ({
        characterId,
        initiative,
        escaped: status === "escaped",
        interposed: interposedIn === windowId,
        attackedId: attacked?.windowId === windowId ? attacked.npcId : null,
      })),
    foes: seen.flatMap(({ id: npcId, side, status, distance, distances }) =>
      side === "foes" && status !== "escaped" && find(state.npcs, npcId)
        ? [{ npcId, status, distance, distances }]
        : [],
    ),
    others: seen
      .filter((each) => !isUsual(each))
      .map((each) => pick(each, "id", "side", "controllerId", "status", "distance", "distances")),
    ...(viewer.gm && fight.lastTurn && { lastTurn: [...fight.lastTurn] }),
  };
}

export function viewStash({ items, gear, money }: Stash, viewer: Viewer): StashView {
  return { items: items.map((item) => viewItem(item, understands(item, null), viewer)), gear: [...gear], money };
}

function viewItem(item: Item, identified: boolean, { gm }: Viewer): ItemView {
  const { id, kind, quantity, appearance, depleted, name, level, text, occultic, depletion, effects, unstated } = item;
  const known = { name, level, text, occultic, depletion, ...(unstated && { unstated }), ...(effects && { effects }) };
  return { id, kind, quantity, appearance, depleted, identified, known: gm || identified ? known : null };
}

/** character.cypher. Without the GM's secrets, one that is unidentified counts as 1. A broken one counts for nothing. */
export function loadOf({ id, items }: Character, withSecrets: boolean): number {
  return cypherLoad(
    items
      .filter(({ kind, depleted }) => kind === "cypher" && !depleted)
      .map((item) => ({ ...item, occultic: item.occultic && (withSecrets || understands(item, id)) })),
  );
}
