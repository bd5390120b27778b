import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { myCharacters } from "../../client/people.ts";
import { isClosed } from "../../client/scenes.ts";
import { useTable } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { lazy } from "../../ui/lazy.tsx";

const RetryDrawer = lazy(
  async () => (await import("./RetryDrawer.tsx")).RetryDrawer,
  ["commitment", "forms", "teamwork"],
);

export function RetryButton({ card: task }: { card: EntryOf<"task"> }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  const { view } = useTable();
  // "Reroll" and "retry" are easily confused, so they are offered one after the other.
  const undecided = view.decisions.some(({ kind, entry }) => kind === "reroll" && entry.id === task.id);
  const character = myCharacters(view).find(({ id }) => id === task.characterId);
  if (!task.canRetry || undecided || !character || isClosed(view, task.sceneId)) return null;
  return (
    <Button
      icon={RotateCcw}
      onClick={() => open((onClose) => <RetryDrawer task={task} character={character} onClose={onClose} />)}
    >
      {t("cards.retry")}
    </Button>
  );
}
