import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { headline } from "../../kit/entries/kinds.ts";
import { useWording } from "../../kit/entries/wording.ts";
import { DifficultyRow } from "../../kit/forms/DifficultyRow.tsx";
import { FormDrawer } from "../../ui/FormDrawer.tsx";
import { useCorrection } from "./ConfirmCorrection.tsx";

/** fight.companion: its roll has only a difficulty to change. */
export function RerateCompanionDrawer({
  card,
  onClose,
}: {
  card: EntryOf<"companion">;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const { busy, problems, correct } = useCorrection();
  const [difficulty, setDifficulty] = useState(card.roll?.difficulty ?? 0);
  const submit = async (): Promise<void> => {
    if (await correct("rerate-task", { entryId: card.id, difficulty, circumstances: [] })) onClose();
  };
  return (
    <FormDrawer
      title={t("corrections.card.rerate.title")}
      subtitle={headline(card, useWording())}
      onClose={onClose}
      action={t("corrections.card.preview")}
      busy={busy}
      problems={problems}
      onSubmit={submit}
    >
      <DifficultyRow name="difficulty" label={t("decisions.difficulty")} value={difficulty} onChange={setDifficulty} />
    </FormDrawer>
  );
}
