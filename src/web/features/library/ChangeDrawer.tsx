import { Check, Eye, EyeOff, Globe, GlobeLock, Pencil, Sparkles, Trash2 } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Changed, ChangeEntries, LibraryFilter, Listed } from "../../../contract/library/api.ts";
import { GM_KINDS, type LibraryKind } from "../../../contract/library/kinds.ts";
import { useSession } from "../../client/session.ts";
import { useSubmit } from "../../client/use-submit.ts";
import { refreshLibrary } from "../../kit/library/queries.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Drawer, DrawerActions } from "../../ui/Drawer.tsx";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { EditEntryDrawer } from "./lazy.ts";

type Change = ChangeEntries["change"];

const ICONS = { hide: EyeOff, show: Eye, accept: Sparkles, share: Globe, unshare: GlobeLock, delete: Trash2 } as const;

/** One of the keeper's entries, or the `count` of hers that a filter finds. */
type Subject = (Listed & { readonly revision: number }) | { readonly filter: LibraryFilter; readonly count: number };

interface ChangeDrawerProps {
  readonly subject: Subject;
  readonly gameId: string | null;
  readonly onClose: () => void;
}

/** What can be done with an entry, or with all that is listed. */
export function ChangeDrawer({ subject, gameId, onClose }: ChangeDrawerProps): ReactNode {
  const { t } = useTranslation();
  const owner = useSession().data?.account?.owner ?? false;
  const { submit, ...submission } = useSubmit();
  const [step, setStep] = useState<Change | "edit" | Changed>();
  const one = "id" in subject ? subject : null;
  const title = "id" in subject ? subject.entry.details.name : t("keeping.listed", { count: subject.count });

  async function send(change: Change): Promise<void> {
    const which = "id" in subject ? { id: subject.id } : { matching: subject.filter };
    const sent = await submit<Changed>("POST", "/library/change", { which, change } satisfies ChangeEntries);
    // One that is refused midway has changed some.
    void refreshLibrary();
    if (sent && one) onClose();
    else if (sent) setStep(sent.answer);
  }

  /** What is deleted or read cannot be taken back, and neither can much at once. */
  function choose(change: Change): void {
    if (change === "hide" || change === "unshare" || (change === "show" && one)) void send(change);
    else setStep(change);
  }

  if (typeof step === "object") {
    return (
      <Drawer title={title} onClose={onClose}>
        <Notice icon={Check}>{t("keeping.changed", { count: step.changed })}</Notice>
        <DrawerActions>
          <Button onClick={onClose}>{t("library.save.finish")}</Button>
        </DrawerActions>
      </Drawer>
    );
  }
  if (step === "edit")
    return <Suspense>{one && <EditEntryDrawer held={one} gameId={gameId} onClose={onClose} />}</Suspense>;
  if (step === "show" || step === "accept" || step === "share" || step === "delete") {
    return (
      <Confirm
        question={`${t(`keeping.change.${step}.title`)}: ${title}`}
        consequences={[t(`keeping.change.${step}.detail`), t(`keeping.change.${step}.warning`)]}
        action={t(`keeping.change.${step}.title`)}
        icon={ICONS[step]}
        submission={submission}
        onConfirm={() => send(step)}
        onClose={onClose}
      />
    );
  }
  return (
    <Drawer title={title} onClose={onClose}>
      <Menu>
        {one && (
          <MenuItem
            icon={Pencil}
            title={t("common.edit")}
            detail={t("keeping.editDetail")}
            onClick={() => setStep("edit")}
          />
        )}
        {changesFor(subject, owner).map((change) => (
          <MenuItem
            key={change}
            icon={ICONS[change]}
            title={t(`keeping.change.${change}.title`)}
            detail={t(`keeping.change.${change}.detail`)}
            onClick={() => choose(change)}
          />
        ))}
      </Menu>
      <Problems problems={submission.problems} />
    </Drawer>
  );
}

function changesFor(subject: Subject, owner: boolean): Change[] {
  const secret = (kind: LibraryKind): boolean => GM_KINDS.includes(kind);
  if ("id" in subject) {
    const hiding: Change[] = secret(subject.entry.kind) ? [] : [subject.hidden ? "show" : "hide"];
    const sharing: Change[] = owner ? [subject.shared ? "unshare" : "share"] : [];
    return [...hiding, ...sharing, "delete"];
  }
  const open: Change[] = subject.filter.kinds.some(secret) ? [] : ["accept", "hide", "show"];
  const sharing: Change[] = owner ? ["share", "unshare"] : [];
  return [...open, ...sharing, "delete"];
}
