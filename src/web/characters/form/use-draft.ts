import { useState } from "react";
import type { Guided } from "../../../contract/growth.ts";
import type { Changes } from "./sheet-changes.ts";

interface Draft {
  readonly changes: Changes;
  /** The current Pools are asked for apart from their maximums. */
  readonly notFull: boolean;
  /** In the guided creator, where the points went. */
  readonly guided?: Guided;
}

export interface KeptDraft extends Draft {
  /** It was left by an earlier visit. */
  readonly restored: boolean;
  readonly keep: (draft: Draft) => void;
  readonly drop: () => void;
}

const EMPTY: Draft = { changes: {}, notFull: false };

// JSON has no NaN, which is what an empty number field holds.
const pack = (_: string, value: unknown): unknown => (Number.isNaN(value) ? { empty: true } : value);
const unpack = (_: string, value: unknown): unknown => ((value as { empty?: true } | null)?.empty ? Number.NaN : value);

/** What a member has typed into a sheet's form, kept on this device until it is saved. */
export function useDraft(memberId: string, form: string): KeptDraft {
  const key = `tirada.sheet.${memberId}.${form}`;
  const [state, setState] = useState(() => {
    const stored = localStorage.getItem(key);
    return { draft: stored ? (JSON.parse(stored, unpack) as Draft) : EMPTY, restored: stored !== null };
  });
  return {
    ...state.draft,
    restored: state.restored,
    keep: (draft) => {
      setState({ ...state, draft });
      if (Object.keys(draft.changes).length === 0 && !draft.guided) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(draft, pack));
    },
    drop: () => {
      setState({ draft: EMPTY, restored: false });
      localStorage.removeItem(key);
    },
  };
}
