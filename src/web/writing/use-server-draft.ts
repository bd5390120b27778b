import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { DraftPurpose, HeldDraft } from "../../contract/writing.ts";
import { newKey, request } from "../api/request.ts";
import { useTable } from "../game/table.tsx";
import type { Copy, Kept, PostDraft } from "./draft.ts";
import { adopt, type Exchange, overrule, pull, push, type Rival } from "./draft-sync.ts";

const SAVE_AFTER_MS = 1500;

export interface Synced extends Kept<PostDraft> {
  readonly rival: Rival | null;
  readonly choose: (winner: "mine" | "rival") => void;
  /** The latest try at reaching the server failed. */
  readonly deviceOnly: boolean;
}

/** Keeps a draft in step with the server's: soon after a change, and on opening, leaving and coming back. */
export function useServerDraft(kept: Kept<PostDraft>, sceneId: string, purpose: DraftPurpose): Synced {
  const { view, offline } = useTable();
  const [rival, setRival] = useState<Rival | null>(null);
  const [deviceOnly, setDeviceOnly] = useState(false);
  const queue = useRef(Promise.resolve());
  const timer = useRef<number>(undefined);
  const sent = useRef(false);

  const path = `/games/${view.id}/scenes/${sceneId}/draft?purpose=${purpose}`;
  const exchange: Exchange = (save) => request<HeldDraft>(save ? "POST" : "GET", path, save);
  const copy: Copy<PostDraft> = { get: kept.copy.get, set: (next) => sent.current || kept.copy.set(next) };
  const inTurn = (work: () => Promise<unknown>): void => {
    queue.current = queue.current.then(work).then(
      () => setDeviceOnly(false),
      () => setDeviceOnly(true),
    );
  };
  const sync = (fetching: boolean): void => {
    clearTimeout(timer.current);
    timer.current = undefined;
    inTurn(async () => {
      if (fetching && !sent.current && !copy.get().unsaved) await pull(copy, exchange);
      if (!sent.current) setRival(await push(copy, exchange));
    });
  };

  const syncNow = useEffectEvent(sync);
  useEffect(() => {
    const onVisibility = (): void => syncNow(!document.hidden);
    document.addEventListener("visibilitychange", onVisibility);
    return () => {
      document.removeEventListener("visibilitychange", onVisibility);
      syncNow(false);
    };
  }, []);
  useEffect(() => syncNow(!offline), [offline]);

  return {
    ...kept,
    rival,
    deviceOnly,
    change: (change) => {
      timer.current ??= window.setTimeout(() => sync(false), SAVE_AFTER_MS);
      kept.change(change);
    },
    choose: (winner) => {
      if (rival) (winner === "mine" ? overrule : adopt)(copy, rival);
      setRival(null);
      sync(false);
    },
    discard: () => {
      sent.current = true;
      kept.discard();
      // The server may hold an earlier state of what was sent.
      const { replaces } = copy.get();
      if (replaces.length > 0) inTurn(() => exchange({ key: newKey(), replaces: [...replaces], draft: null }));
    },
  };
}
