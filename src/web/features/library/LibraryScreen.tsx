import { Ellipsis, LibraryBig, Plus, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { LibraryContents, LibraryFilter } from "../../../contract/library/api.ts";
import { LIBRARY_KINDS } from "../../../contract/library/kinds.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { Results, SearchField } from "../../kit/library/Browser.tsx";
import { useContents, useListing } from "../../kit/library/queries.ts";
import { DownloadLink } from "../../ui/Button.tsx";
import { DrawerButton, DrawerHost } from "../../ui/Drawer.tsx";
import { SelectField } from "../../ui/Field.tsx";
import { useFormat } from "../../ui/format.ts";
import { Screen } from "../../ui/Screen.tsx";
import { Empty, Loaded } from "../../ui/States.tsx";
import { ChangeDrawer } from "./ChangeDrawer.tsx";
import { ListedCard } from "./ListedCard.tsx";
import { NewEntryDrawer, PacksDrawer } from "./lazy.ts";

/** The account's own library, from the home page. */
export function OwnLibraryScreen(): ReactNode {
  return (
    <DrawerHost>
      <LibraryScreen gameId={null} keeper />
    </DrawerHost>
  );
}

/** The GM's library and the shared entries, as this member may see them. */
export function GameLibraryScreen(): ReactNode {
  const { view, gm } = useTable("members");
  // Another GM means another library.
  const chair = view.members.find(({ role, gone }) => role === "gm" && !gone);
  return <LibraryScreen key={chair?.id} gameId={view.id} keeper={gm} />;
}

interface LibraryProps {
  readonly gameId: string | null;
  /** Whether it is the viewer's own. */
  readonly keeper: boolean;
}

function LibraryScreen({ gameId, keeper }: LibraryProps): ReactNode {
  const { t } = useTranslation();
  const contents = useContents(gameId);
  const footer = keeper && (
    <div className="columns">
      <DrawerButton look="primary" icon={Plus} opens={(close) => <NewEntryDrawer gameId={gameId} onClose={close} />}>
        {t("keeping.create")}
      </DrawerButton>
      <DrawerButton icon={Upload} opens={(close) => <PacksDrawer onClose={close} />}>
        {t("keeping.import")}
      </DrawerButton>
    </div>
  );
  return (
    <Screen
      title={t("frame.pages.library")}
      subtitle={t(keeper ? "keeping.yours" : "keeping.theirs")}
      back={gameId === null ? paths.home : paths.game(gameId)}
      tools={
        keeper && !!contents.data?.counts.length && <DownloadLink label={t("keeping.export")} path="/library/file" />
      }
      footer={footer}
    >
      <Loaded query={contents}>
        {({ counts }) =>
          counts.length > 0 ? (
            <Shelves gameId={gameId} keeper={keeper} counts={counts} />
          ) : (
            <Empty
              icon={LibraryBig}
              title={t("keeping.none")}
              text={t(keeper ? "keeping.noneGm" : "keeping.nonePlayer")}
            />
          )
        }
      </Loaded>
    </Screen>
  );
}

function Shelves({ gameId, keeper, counts }: LibraryProps & LibraryContents): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormat();
  const [q, setQ] = useState("");
  const [wantedKind, setKind] = useState<LibraryFilter["kinds"][number] | null>(null);
  const [wantedPack, setPack] = useState<string | null>(null);
  const kinds = LIBRARY_KINDS.filter((each) => counts.some((row) => row.kind === each));
  const packs = [...new Set(counts.map((row) => row.pack))];
  // What has just been deleted whole is no longer a filter.
  const kind = kinds.find((each) => each === wantedKind) ?? null;
  const pack = packs.find((each) => each === wantedPack) ?? null;
  const filter: LibraryFilter = { q, kinds: kind ? [kind] : [], ...(pack !== null && { pack }) };
  const listing = useListing(gameId, filter);

  function counted(label: string, ofKind: string | null, ofPack: string | null): string {
    const rows = counts.filter((row) => row.kind === (ofKind ?? row.kind) && row.pack === (ofPack ?? row.pack));
    return `${label} (${number(rows.reduce((sum, { count }) => sum + count, 0))})`;
  }

  const own = listing.data?.own ?? 0;
  const tools = own > 0 && (
    <DrawerButton
      look="quiet"
      icon={Ellipsis}
      disabled={listing.isPlaceholderData}
      opens={(close) => <ChangeDrawer subject={{ filter, count: own }} gameId={gameId} onClose={close} />}
    >
      {t("keeping.all")}
    </DrawerButton>
  );
  return (
    <>
      <SearchField onSearch={setQ} />
      <div className="columns">
        <SelectField
          name="kinds"
          label={t("keeping.kind")}
          none={t("keeping.anyKind")}
          options={kinds.map((value) => ({ value, label: counted(t(`library.kinds.${value}`), value, pack) }))}
          value={kind}
          onChange={setKind}
        />
        <SelectField
          name="pack"
          label={t("keeping.pack")}
          none={t("keeping.anyPack")}
          options={packs.map((value) => ({ value, label: counted(value || t("keeping.noPack"), kind, value) }))}
          value={pack}
          onChange={setPack}
        />
      </div>
      <Results listing={listing} tools={tools}>
        {(listed) => <ListedCard key={listed.revision} listed={listed} gameId={gameId} keeper={keeper} />}
      </Results>
    </>
  );
}
