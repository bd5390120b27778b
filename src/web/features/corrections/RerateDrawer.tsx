import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { useTable } from "../../client/table.tsx";
import { headline } from "../../kit/entries/kinds.ts";
import { useWording } from "../../kit/entries/wording.ts";
import { modifierStep } from "../../kit/entries/working.ts";
import { DifficultyRow } from "../../kit/forms/DifficultyRow.tsx";
import { Group } from "../../ui/Choice.tsx";
import { Checkbox } from "../../ui/Field.tsx";
import { FormDrawer } from "../../ui/FormDrawer.tsx";
import { CircumstanceFields } from "../tasks/rating/CircumstanceFields.tsx";
import { useCorrection } from "./ConfirmCorrection.tsx";

export function RerateDrawer({ task, onClose }: { task: EntryOf<"task">; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters");
  const wording = useWording();
  const { busy, problems, correct } = useCorrection();
  const [difficulty, setDifficulty] = useState(task.terms.difficulty ?? 0);
  const [circumstances, setCircumstances] = useState(task.terms.circumstances);
  const [struck, setStruck] = useState(task.struck);
  const { purpose } = task;
  // fight.area: each foe has its own level.
  const foes = purpose.kind === "attack" && purpose.area ? purpose.hits : [];
  const [levels, setLevels] = useState(
    foes.map(({ npc, difficulty }) => ({ npcId: npc.id, name: npc.name, difficulty: difficulty ?? 0 })),
  );
  // fight.ability: a defence against another PC has their total to match, and no difficulty.
  const opposed = purpose.kind === "defence" && view.characters.some(({ id }) => id === purpose.attacker.id);
  const claims = task.claims.map((claim, position) => ({ claim, position })).filter(({ claim }) => claim.amount !== 0);
  const submit = async (): Promise<void> => {
    if (await correct("rerate-task", { entryId: task.id, difficulty, levels, circumstances, struck })) onClose();
  };
  return (
    <FormDrawer
      title={t("corrections.card.rerate.title")}
      subtitle={headline(task, wording)}
      onClose={onClose}
      action={t("corrections.card.preview")}
      busy={busy}
      problems={problems}
      onSubmit={submit}
    >
      {levels.length === 0 && !opposed && (
        <DifficultyRow
          name="difficulty"
          label={t("decisions.difficulty")}
          value={difficulty}
          onChange={setDifficulty}
        />
      )}
      {levels.map((level, index) => (
        <DifficultyRow
          key={level.npcId}
          name={`levels.${index}.difficulty`}
          label={t("corrections.card.levelOf", level)}
          value={level.difficulty}
          onChange={(chosen) => setLevels(levels.with(index, { ...level, difficulty: chosen }))}
        />
      ))}
      <CircumstanceFields name="circumstances" value={circumstances} onChange={setCircumstances} />
      {claims.length > 0 && (
        <Group name="struck" label={t("corrections.card.claims")} hint={t("corrections.card.claimsHint")}>
          {claims.map(({ claim, position }) => (
            <Checkbox
              key={position}
              name={`struck.${position}`}
              label={modifierStep(claim, wording).text}
              value={!struck.includes(position)}
              onChange={(counts) =>
                setStruck(counts ? struck.filter((other) => other !== position) : [...struck, position])
              }
            />
          ))}
        </Group>
      )}
    </FormDrawer>
  );
}
