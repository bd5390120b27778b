import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../contract/entries.ts";
import { useWording } from "../cards/wording.ts";
import { modifierStep } from "../cards/working.ts";
import { Button } from "../ui/Button.tsx";
import { Checkbox, Group } from "../ui/Choice.tsx";
import { Drawer, DrawerActions } from "../ui/Drawer.tsx";
import { Form, FormProblems } from "../ui/Form.tsx";
import { CircumstanceFields } from "./CircumstanceFields.tsx";
import { useCorrection } from "./ConfirmCorrection.tsx";
import { DifficultyRow } from "./DifficultyRow.tsx";

export function RerateDrawer({ task, onClose }: { task: EntryOf<"task">; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const wording = useWording();
  const { busy, problems, correct } = useCorrection();
  const [difficulty, setDifficulty] = useState(task.terms.difficulty ?? 0);
  const [circumstances, setCircumstances] = useState(task.terms.circumstances);
  const [struck, setStruck] = useState(task.struck);
  const claims = task.claims.map((claim, position) => ({ claim, position })).filter(({ claim }) => claim.amount !== 0);
  const submit = async (): Promise<void> => {
    if (await correct("rerate-task", { entryId: task.id, difficulty, circumstances, struck })) onClose();
  };
  return (
    <Drawer title={t("gm.card.rerate.title")} subtitle={task.terms.title} onClose={onClose}>
      <Form problems={problems} onSubmit={submit}>
        <DifficultyRow
          name="difficulty"
          label={t("gm.rating.difficulty")}
          value={difficulty}
          onChange={setDifficulty}
        />
        <CircumstanceFields name="circumstances" value={circumstances} onChange={setCircumstances} />
        {claims.length > 0 && (
          <Group name="struck" label={t("gm.card.claims")} hint={t("gm.card.claimsHint")}>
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
        <FormProblems />
        <DrawerActions>
          <Button type="submit" look="primary" busy={busy}>
            {t("gm.card.preview")}
          </Button>
        </DrawerActions>
      </Form>
    </Drawer>
  );
}
