import { Check, LibraryBig } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { AddEntry } from "../../../contract/library/api.ts";
import type { LibraryEntry } from "../../../contract/library/entry.ts";
import { GM_KINDS, type LibraryKind, startsHidden } from "../../../contract/library/kinds.ts";
import { useSubmit } from "../../client/use-submit.ts";
import { Button } from "../../ui/Button.tsx";
import { Drawer, DrawerActions } from "../../ui/Drawer.tsx";
import { type Bound, Secret, TextField } from "../../ui/Field.tsx";
import { FormDrawer } from "../../ui/FormDrawer.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { refreshLibrary } from "./queries.ts";

/** A drawer that saves a copy of something to the caller's own library. Offer it to the GM. */
export function SaveToLibrary({ entry, onClose }: { entry: LibraryEntry; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { submit, busy, problems } = useSubmit();
  const [name, setName] = useState(entry.details.name);
  const [hidden, setHidden] = useState(startsHidden(entry.kind));
  const [tried, setTried] = useState<string>();
  const [saved, setSaved] = useState(false);

  async function save(replace: boolean): Promise<void> {
    setTried(name);
    const body = { entry: { ...entry, details: { ...entry.details, name } }, hidden, replace } as AddEntry;
    if (!(await submit("POST", "/library/add", body))) return;
    void refreshLibrary();
    setSaved(true);
  }

  if (saved) {
    return (
      <Drawer title={t("library.save.title")} onClose={onClose}>
        <Notice icon={Check}>{t("library.save.done", { name })}</Notice>
        <DrawerActions>
          <Button onClick={onClose}>{t("library.save.finish")}</Button>
        </DrawerActions>
      </Drawer>
    );
  }
  const taken = name === tried && problems[0]?.code === "already-in-library";
  return (
    <FormDrawer
      title={t("library.save.title")}
      subtitle={t("library.save.detail")}
      action={t("common.save")}
      icon={LibraryBig}
      busy={busy}
      problems={problems}
      onSubmit={() => save(false)}
      onClose={onClose}
    >
      <TextField name="entry.details.name" label={t("library.name")} value={name} onChange={setName} />
      {taken && (
        <Button look="danger" onClick={() => save(true)}>
          {t("library.save.replace")}
        </Button>
      )}
      <HiddenField kind={entry.kind} name="hidden" value={hidden} onChange={setHidden} />
    </FormDrawer>
  );
}

export function HiddenField({ kind, ...field }: Bound<boolean> & { kind: LibraryKind }): ReactNode {
  const { t } = useTranslation();
  if (GM_KINDS.includes(kind)) return <p className="soft">{t("library.alwaysHidden")}</p>;
  return <Secret label={t("library.hide")} hint={t("library.hideHint")} {...field} />;
}
