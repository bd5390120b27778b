import { CircleAlert, EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS, MEGABYTE } from "../../../../contract/common/limits.ts";
import type { Imported } from "../../../../contract/formats/character-file.ts";
import { useTable } from "../../../client/table.tsx";
import { useSubmit } from "../../../client/use-submit.ts";
import { Button } from "../../../ui/Button.tsx";
import { Drawer, DrawerActions } from "../../../ui/Drawer.tsx";
import { Problems } from "../../../ui/Form.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import styles from "./Files.module.css";
import { ImportPreview, nameIn } from "./ImportPreview.tsx";

const megabytes = LIMITS.fileBytes / MEGABYTE;

type Of<Kind> = Extract<Imported, { kind: Kind }>;

interface ImportDrawerProps<Kind> {
  readonly kind: Kind;
  readonly onAccept: (imported: Of<Kind>) => void;
  readonly onClose: () => void;
}

/** Reads a file and shows what would come of it. Nothing is saved from here. */
export function ImportDrawer<Kind extends Imported["kind"]>({
  kind,
  onAccept,
  onClose,
}: ImportDrawerProps<Kind>): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const { busy, problems, submit } = useSubmit();
  const [found, setFound] = useState<Imported>();
  const [tooLarge, setTooLarge] = useState(false);
  const isWanted = (imported: Imported): imported is Of<Kind> => imported.kind === kind;
  const wanted = found && isWanted(found) ? found : undefined;

  async function read(file: File | undefined): Promise<void> {
    if (!file) return;
    // A server that refuses an upload halfway looks to a browser like a lost connection.
    const large = file.size > LIMITS.fileBytes;
    setTooLarge(large);
    setFound(undefined);
    if (!large) setFound((await submit<Imported>("POST", `/games/${view.id}/previews/import`, file))?.answer);
  }

  return (
    <Drawer title={t(kind === "pc" ? "files.pc" : "files.npc")} onClose={onClose}>
      <p className="soft">{t("files.hint", { megabytes })}</p>
      <input
        type="file"
        className={styles.file}
        aria-label={t("files.choose")}
        disabled={busy}
        // So that choosing the same file again, once it is mended, counts as a change.
        onClick={({ currentTarget }) => {
          currentTarget.value = "";
        }}
        onChange={({ target }) => read(target.files?.[0])}
      />
      <Problems problems={tooLarge ? [{ code: "file-too-large", params: { megabytes } }] : problems} />
      {found && !wanted && (
        <Notice tone="waiting" icon={CircleAlert}>
          {t(`files.wrong.${found.kind}`, { name: nameIn(found) })}
        </Notice>
      )}
      {wanted && <ImportPreview imported={wanted} />}
      {wanted && found?.kind === "pc" && (found.secrets.gmNotes || found.secrets.items.length > 0) && (
        <Notice tone="secret" icon={EyeOff}>
          {t("files.secrets")}
        </Notice>
      )}
      <DrawerActions>
        <Button look="primary" busy={busy} disabled={!wanted} onClick={() => wanted && onAccept(wanted)}>
          {t("files.next")}
        </Button>
      </DrawerActions>
    </Drawer>
  );
}
