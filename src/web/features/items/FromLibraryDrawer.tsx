import { Backpack } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { LibraryEntry } from "../../../contract/library/entry.ts";
import { goodsOf } from "../../../referee/sheets/library-goods.ts";
import { nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { Lines } from "../../kit/entries/Card.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { LibraryPicker } from "../../kit/library/LibraryPicker.tsx";
import { Unidentified } from "./Unidentified.tsx";

const KINDS = ["cypher", "artifact", "gear", "weapon", "armor"] as const;

/** The GM gives entries of the library to a character, or with a null `toId` to the stash. */
export function FromLibraryDrawer({ toId, onClose }: { toId: string | null; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "characters");
  const [entries, setEntries] = useState<readonly LibraryEntry[]>([]);
  const [hidden, setHidden] = useState(true);
  // The picker closes itself after taking, which must not close what follows it.
  const taken = useRef(false);
  const title = toId === null ? t("items.give.stash") : t("items.give.title", { name: nameOf(view, toId) });
  if (entries.length === 0) {
    const take = (chosen: LibraryEntry[]): void => {
      taken.current = true;
      setEntries(chosen);
    };
    return (
      <LibraryPicker several kinds={KINDS} title={title} onTake={take} onClose={() => taken.current || onClose()} />
    );
  }

  const goods = entries.map(goodsOf);
  const items = goods.flatMap(({ item }) => (item ? { ...item, identified: !hidden } : []));
  const gear = goods.flatMap((each) => each.gear ?? []);
  return (
    <CommandDrawer
      title={title}
      action={t("items.give.action")}
      icon={Backpack}
      onSend={(send) => send("give-goods", { toId, items, gear })}
      onClose={onClose}
    >
      <Lines lines={entries.map(({ details }) => details.name)} />
      {items.length > 0 && <Unidentified value={hidden} onChange={setHidden} />}
    </CommandDrawer>
  );
}
