import { Dices, LibraryBig } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { Done } from "../../../contract/site/api.ts";
import { paths } from "../../client/paths.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { Results, SearchField } from "../../kit/library/Browser.tsx";
import { useListing } from "../../kit/library/queries.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Drawer } from "../../ui/Drawer.tsx";
import { NumberField } from "../../ui/Field.tsx";
import { MenuItem } from "../../ui/Menu.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Empty } from "../../ui/States.tsx";
import { Finds, isLeft } from "./Finds.tsx";

function lootIn(done: Done | null): EntryOf<"loot"> | undefined {
  return [...(done?.update.added ?? []), ...(done?.update.changed ?? [])].find((entry) => entry.kind === "loot");
}

/** One tap on a table rolls it, and one on a name hands out what came up. */
export function LootDrawer({ scene, onClose }: { scene?: { id: string }; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [loot, setLoot] = useState<EntryOf<"loot">>();
  const handed = (done: Done): void => {
    const now = lootIn(done);
    if (now?.finds.some(isLeft)) setLoot(now);
    else onClose();
  };
  return (
    <Drawer
      title={loot?.table ?? t("stash.loot.title")}
      subtitle={t(loot ? "stash.loot.kept" : "stash.loot.detail")}
      onClose={onClose}
    >
      {loot ? (
        <>
          <Finds loot={loot} sceneId={scene?.id ?? null} onHanded={handed} />
          <Button look="quiet" icon={Dices} onClick={() => setLoot(undefined)}>
            {t("stash.loot.again")}
          </Button>
        </>
      ) : (
        <Tables onRolled={setLoot} />
      )}
    </Drawer>
  );
}

function Tables({ onRolled }: { onRolled: (loot: EntryOf<"loot"> | undefined) => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const { send, busy, problems } = useCommand();
  const [q, setQ] = useState("");
  const [times, setTimes] = useState(1);
  const listing = useListing(view.id, { q, kinds: ["table"] });
  const none = q === "" && (
    <Empty icon={LibraryBig} title={t("stash.loot.noTables")} text={t("stash.loot.noTablesText")}>
      <LinkButton href={paths.section(view.id, "library")}>{t("stash.loot.toLibrary")}</LinkButton>
    </Empty>
  );
  const roll = async (tableId: string): Promise<void> => {
    if (!busy) onRolled(lootIn(await send("roll-loot", { tableId, times })));
  };
  return (
    <>
      <SearchField onSearch={setQ} />
      <NumberField
        name="times"
        label={t("stash.loot.times", { limit: LIMITS.lootRolls })}
        value={times}
        onChange={setTimes}
      />
      <Problems problems={problems} />
      <Results listing={listing} none={none}>
        {({ id, entry, pack }) => (
          <MenuItem
            icon={Dices}
            title={entry.details.name}
            detail={[entry.kind === "table" && t("library.facts.rows", { count: entry.details.rows.length }), pack]
              .filter(Boolean)
              .join(" · ")}
            onClick={() => roll(id)}
          />
        )}
      </Results>
    </>
  );
}
