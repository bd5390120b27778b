import type { Refusal } from "../../contract/common/refusals.ts";
import type { Voice } from "../../contract/site/moving.ts";
import { SceneDetails } from "../../contract/story/scene.ts";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import { addNpc } from "../creatures/feature.ts";
import { get } from "../model/by-id.ts";
import type { Post } from "../model/cards.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { STORY } from "./feature.ts";
import { importedVoice } from "./speaker.ts";

/** The files tell nothing of an NPC but its name. */
const NPC_LEVEL = 3;

/** The speaker for each voice. A new NPC that the players do not know may be there already, from an earlier try. */
export function castVoices(tx: Transaction, gm: Viewer, voices: readonly Voice[]): Post["speaker"][] | Refusal {
  const unknown = new Map(Object.values(tx.state.npcs).flatMap(({ id, name, known }) => (known ? [] : [[name, id]])));
  const speakers: Post["speaker"][] = [];
  for (const [index, voice] of voices.entries()) {
    const field = `authors.${index}.voice`;
    if (voice.kind === "new-npc") {
      const id = unknown.get(voice.name) ?? addNpc(tx, plainNpc(voice.name, NPC_LEVEL), field);
      if (refused(id)) return id;
      unknown.set(voice.name, id);
      speakers.push({ kind: "npc", id, name: voice.name });
    } else {
      const speaker = importedVoice(tx, gm, voice, field);
      if (refused(speaker)) return speaker;
      speakers.push(speaker);
    }
  }
  return speakers;
}

interface Arrival extends Pick<Post, "speaker" | "at" | "document" | "aside"> {
  /** It is known to hold a secret. */
  readonly secret?: true;
}

export interface Arrivals {
  /** Null for a scene that is yet to be made, under this name. */
  readonly sceneId: string | null;
  readonly name: string;
  readonly posts: readonly Arrival[];
  /** No more follow in this scene, so whoever has it open should now load it again. */
  readonly last: boolean;
}

/**
 * Makes old posts, for the caller to store in the scene's past. The transaction does not write them, so they are news to
 * nobody. Any may be a whisper, so they go to a hidden scene, or else to the GM alone, as a known secret always does.
 */
export function moveIn(
  tx: Transaction,
  gm: Viewer,
  { sceneId: known, name, posts, last }: Arrivals,
): { readonly sceneId: string; readonly withheld: boolean; readonly posts: Post[] } | Refusal {
  const sceneId =
    known ?? STORY.handlers["create-scene"](tx, gm, { scene: SceneDetails.parse({ name, hidden: true }) });
  if (sceneId === null) throw new Error("No scene was made");
  if (refused(sceneId)) return sceneId;
  const scene = get(tx.state.scenes, sceneId);
  if (!scene.imported) tx.emit({ type: "scene-saved", scene: { ...scene, imported: true } });
  const withheld = !scene.hidden;
  if (last) tx.backfill({ sceneId, audience: [] });
  return {
    sceneId,
    withheld,
    posts: posts.map(({ speaker, at, document, aside, secret }) => ({
      id: tx.world.newId(),
      sceneId,
      audience: withheld || secret ? [] : "everyone",
      at,
      authorId: null,
      by: null,
      kind: "post",
      speaker,
      document,
      note: "",
      editedAt: null,
      pinned: false,
      imported: true,
      ...(aside && { aside }),
    })),
  };
}
