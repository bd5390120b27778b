import { Check, GitMerge, Lock, WifiOff } from "lucide-react";
import {
  type ReactNode,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { useTranslation } from "react-i18next";
import { isSaved } from "../../client/drafts/copy.ts";
import { useDrafts, useStored } from "../../client/drafts/device.tsx";
import { NOTES } from "../../client/drafts/remote.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { Chip } from "../../ui/Chip.tsx";
import form from "../../ui/Form.module.css";
import { GrowingText } from "../../ui/GrowingText.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Failed, Loading } from "../../ui/States.tsx";
import styles from "./Finding.module.css";

export function NotesScreen(): ReactNode {
  const { t } = useTranslation();
  const { view, live } = useTable("header");
  const drafts = useDrafts();
  const slot = useMemo(() => ({ gameId: view.id, name: NOTES }), [view.id]);
  const copy = useStored<string>(view.id, NOTES);
  const problem = useSyncExternalStore(drafts.subscribe, () => drafts.problem(slot));
  const refresh = useCallback(() => void drafts.refresh(slot), [drafts, slot]);
  useEffect(() => {
    refresh();
    window.addEventListener("focus", refresh);
    return () => window.removeEventListener("focus", refresh);
  }, [refresh]);
  useEffect(() => live.subscribe((news) => news === "connected" && refresh()), [live, refresh]);
  const [merged, setMerged] = useState(false);
  if (copy?.merged && !merged) setMerged(true);

  const saved = copy !== null && isSaved(copy);
  const stuck = copy && !saved ? problem : null;
  return (
    <Screen
      title={t("frame.pages.notes")}
      subtitle={view.header.settings.name}
      back={paths.game(view.id)}
      tools={
        <div role="status" className={styles.saving}>
          {saved && <Chip icon={Check}>{t("finding.notes.saved")}</Chip>}
          {copy && !saved && (
            <Chip tone={stuck ? "waiting" : "plain"}>
              {t(stuck ? "finding.notes.unsaved" : "finding.notes.saving")}
            </Chip>
          )}
        </div>
      }
      footer={
        stuck &&
        (stuck.code === "offline" ? (
          <Notice tone="waiting" icon={WifiOff}>
            {t("finding.notes.offline")}
          </Notice>
        ) : (
          <Problems problems={[stuck]} />
        ))
      }
    >
      <Notice tone="secret" icon={Lock}>
        {t("finding.notes.private")}
      </Notice>
      {merged && (
        <Notice tone="waiting" icon={GitMerge}>
          {t("finding.notes.merged")}
        </Notice>
      )}
      {copy && <Page text={copy.value ?? ""} onWrite={(text) => drafts.write(slot, text.replaceAll("\0", ""))} />}
      {!copy && (problem ? <Failed problem={problem} onRetry={refresh} /> : <Loading />)}
    </Screen>
  );
}

function Page({ text, onWrite }: { text: string; onWrite: (text: string) => void }): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (field.current) rewrite(field.current, text);
  }, [text]);
  return (
    <GrowingText
      ref={field}
      className={`${form.control} ${styles.notes}`}
      aria-label={t("frame.pages.notes")}
      placeholder={t("finding.notes.placeholder")}
      onChange={({ target }) => onWrite(target.value)}
    />
  );
}

/** Replaces only the part that differs, so that a change from another device leaves the caret where it is. */
function rewrite(field: HTMLTextAreaElement, text: string): void {
  const { value } = field;
  if (value === text) return;
  const shorter = Math.min(value.length, text.length);
  let [head, tail] = [0, 0];
  while (tail < shorter && value.at(-1 - tail) === text.at(-1 - tail)) tail++;
  while (head < shorter - tail && value[head] === text[head]) head++;
  field.setRangeText(text.slice(head, text.length - tail), head, value.length - tail, "preserve");
}
