import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Encounter } from "../../../../contract/fights/fight.ts";
import { castOf } from "../../../client/people.ts";
import { useWholeTable } from "../../../client/table.tsx";
import { blankFaults } from "../../../kit/forms/faults.ts";
import { binder, TextArea, TextField } from "../../../ui/Field.tsx";
import { FoesDrawer } from "./FoesDrawers.tsx";

/** Prepares an encounter, or edits one. */
export function EncounterDrawer({ encounter, onClose }: { encounter?: Encounter; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const [words, setWords] = useState({ name: encounter?.name ?? "", notes: encounter?.notes ?? "" });
  const field = binder(words, setWords, "encounter");
  // One that was started or discarded meanwhile is saved anew, so that nothing typed is lost.
  const encounterId = view.encounters.find(({ id }) => id === encounter?.id)?.id ?? null;
  return (
    <FoesDrawer
      scene={null}
      path="encounter.foes"
      title={encounter?.name ?? t("gmFight.encounters.prepare")}
      subtitle={t("gmFight.encounters.secret")}
      action={t("common.save")}
      icon={Check}
      start={encounter?.foes}
      forecastWith={castOf(view).map(({ id }) => id)}
      check={() => blankFaults("encounter.name", words.name)}
      onSend={(send, foes) => send("save-encounter", { encounterId, encounter: { ...words, foes } })}
      onClose={onClose}
    >
      <TextField
        label={t("gmFight.encounters.name")}
        placeholder={t("gmFight.encounters.example")}
        {...field("name")}
      />
      <TextArea label={t("gmFight.encounters.notes")} {...field("notes")} />
    </FoesDrawer>
  );
}
