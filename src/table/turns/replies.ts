import type { Audience } from "../../contract/common/primitives.ts";
import { holdsVoice } from "../../referee/options/entries.ts";
import { isAmong, isPresent } from "../../referee/options/scenes.ts";
import { takesTurns } from "../../referee/options/turns.ts";
import { find, get, listOf } from "../model/by-id.ts";
import type { Entry, Place, Post } from "../model/cards.ts";
import { ask, close, playersOf } from "../model/decisions.ts";
import { leaveToGm } from "../model/left-to-gm.ts";
import type { Character, Decision, GameState } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { canSee, type Viewer, viewerOf } from "../model/viewer.ts";

// A reply is put to one player, for all of their characters that the post waits for.

/** A scene's open decisions of one kind. */
export function openIn(tx: Transaction, sceneId: string, kind: Decision["kind"]): Decision[] {
  return listOf(tx.state.decisions).filter((each) => each.kind === kind && tx.entry(each.entryId)?.sceneId === sceneId);
}

export function hasTurns({ scenes, fights }: GameState, sceneId: string): boolean {
  return takesTurns(find(scenes, sceneId), find(fights, sceneId) !== undefined);
}

/**
 * Makes a post that has just been written wait for those of these characters who can reply to it. It takes the place
 * of its author's earlier posts that wait for them, unless that would give a whisper away.
 */
export function awaitReplies(tx: Transaction, post: Post, waitFor: Audience): void {
  if (!hasTurns(tx.state, post.sceneId)) return;
  const awaited = Object.values(tx.state.characters).filter(
    (character) => isAmong(waitFor, character.id) && canReply(tx.state, character, post),
  );
  for (const reply of openIn(tx, post.sceneId, "reply")) {
    const earlier = tx.card(reply.entryId, "post");
    if (isSameAsker(earlier, post) && reachAllOf(tx.state, [post], earlier))
      keepOnly(
        tx,
        reply,
        reply.characterIds.filter((id) => !awaited.some((character) => character.id === id)),
      );
  }
  for (const characterIds of byPlayer(awaited)) ask(tx, "reply", post.id, characterIds);
  if (awaited.length > 0) leaveToGm(tx, post);
}

/** It has been met, passed or let lapse. */
export function endReply(tx: Transaction, reply: Decision): void {
  close(tx, reply);
  leaveToGm(tx, tx.card(reply.entryId, "post"));
}

/** The narrator and the NPCs go with the chair. */
function isSameAsker(...posts: [Post, Post]): boolean {
  const isChairs = ({ speaker }: Post): boolean =>
    speaker.kind === "narrator" || (speaker.kind === "npc" && !speaker.companionOf);
  return posts[0].authorId === posts[1].authorId || posts.every(isChairs);
}

function canReply(state: GameState, { id, memberId, status, sheet }: Character, post: Post): boolean {
  return (
    status === "approved" &&
    sheet.track !== "dead" &&
    memberId !== post.authorId &&
    get(state.members, memberId).role !== "gm" &&
    isPresent(find(state.scenes, post.sceneId), id) &&
    (post.audience === "everyone" || canSee(state, viewerOf(state, memberId), post))
  );
}

function byPlayer(characters: readonly Character[]): string[][] {
  return [...new Set(characters.map(({ memberId }) => memberId))].map((playerId) =>
    characters.filter(({ memberId }) => memberId === playerId).map(({ id }) => id),
  );
}

function keepOnly(tx: Transaction, reply: Decision, characterIds: readonly string[]): void {
  if (characterIds.length === 0) close(tx, reply);
  else if (characterIds.length < reply.characterIds.length)
    tx.emit({ type: "decision-saved", decision: { ...reply, characterIds } });
}

/** Whether all who can read `other` can read one of these places in its scene. "Everyone" includes whoever joins later. */
function reachAllOf(state: GameState, places: readonly Place[], other: Place): boolean {
  if (places.some(({ audience }) => audience === "everyone")) return true;
  if (other.audience === "everyone") return false;
  return listOf(state.members)
    .map(({ id }) => viewerOf(state, id))
    .every((viewer) => !canSee(state, viewer, other) || places.some((place) => canSee(state, viewer, place)));
}

/** What a command has written meets its player's replies in that scene. The GM may write for a character. */
export function meetReplies(tx: Transaction, actor: Viewer, entry: Entry): void {
  const ownIds = actor.gm ? actedFor(entry) : isOwn(tx.state, actor, entry) ? actor.readerIds : [];
  if (ownIds.length === 0) return;
  for (const reply of openIn(tx, entry.sceneId, "reply")) {
    if (!find(tx.opening.decisions, reply.id) || !reply.characterIds.some((id) => ownIds.includes(id))) continue;
    const { sceneId, audience, handOvers }: Place = entry;
    const known = reply.metIn ?? [];
    const metIn = [...known, { sceneId, audience, ...(handOvers && { handOvers }) }];
    if (reachAllOf(tx.state, [entry], tx.card(reply.entryId, "post"))) endReply(tx, reply);
    else if (!reachAllOf(tx.state, known, entry)) tx.emit({ type: "decision-saved", decision: { ...reply, metIn } });
  }
}

function isOwn(state: GameState, actor: Viewer, entry: Entry): boolean {
  return entry.by === null && canSee(state, actor, entry) && (entry.kind !== "post" || holdsVoice(actor, entry));
}

function actedFor(entry: Entry): string[] {
  const characterId = entry.kind === "post" ? entry.speaker.id : "characterId" in entry && entry.characterId;
  return entry.by === "gm" && characterId ? [characterId] : [];
}

/** Frees those who can no longer reply, and gives a character who has changed hands a reply of their own. */
export function reviewReply(tx: Transaction, reply: Decision): void {
  const { state } = tx;
  const post = tx.card(reply.entryId, "post");
  const characters = hasTurns(state, post.sceneId) ? reply.characterIds.map((id) => get(state.characters, id)) : [];
  const [kept = [], ...handed] = byPlayer(characters.filter((character) => canReply(state, character, post)));
  keepOnly(tx, reply, kept);
  for (const characterIds of handed)
    tx.emit({ type: "decision-saved", decision: { ...reply, id: tx.world.newId(), characterIds } });
}

/**
 * A hand-over can leave a player with two replies to one post. They become the one that has longer to run, even if
 * either was met in a whisper: keeping those apart would give it away.
 */
export function joinReplies(tx: Transaction, sceneId: string): void {
  const kept = new Map<string, Decision>();
  for (const reply of openIn(tx, sceneId, "reply").toSorted((a, b) => (b.deadline ?? 0) - (a.deadline ?? 0))) {
    const key = `${reply.entryId} ${playersOf(tx.state, reply)[0]}`;
    const twin = kept.get(key);
    kept.set(key, twin ? joined(twin, reply) : reply);
    if (!twin) continue;
    close(tx, reply);
    tx.emit({ type: "decision-saved", decision: joined(twin, reply) });
  }
}

function joined(reply: Decision, other: Decision): Decision {
  const metIn = [...(reply.metIn ?? []), ...(other.metIn ?? [])];
  return { ...reply, characterIds: [...reply.characterIds, ...other.characterIds], ...(metIn.length > 0 && { metIn }) };
}
