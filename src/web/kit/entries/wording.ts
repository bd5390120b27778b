import type { TFunction } from "i18next";
import { useTranslation } from "react-i18next";
import type { NpcView } from "../../../contract/game/views.ts";
import { nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { type Format, useFormat } from "../../ui/format.ts";
import { useTimeText } from "./time-text.ts";

/** All that it takes to put a card into words. */
export interface Wording extends Pick<Format, "number" | "signed" | "list"> {
  readonly t: TFunction;
  /** A length of the game's time. */
  readonly time: (minutes: number) => string;
  /** Of a character or a member; null is the GM. */
  readonly name: (id: string | null) => string;
  /** As it now stands, if it is still in view. */
  readonly npc: (id: string) => NpcView | undefined;
}

export function useWording(): Wording {
  const { t } = useTranslation();
  const { view } = useTable();
  return {
    ...useFormat(),
    t,
    time: useTimeText(),
    name: (id) => (id === null ? t("words.gm") : nameOf(view, id)),
    npc: (npcId) => view.npcs.find(({ id }) => id === npcId),
  };
}
