import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NpcDetails } from "../../../contract/creatures/npc.ts";
import type { NpcView } from "../../../contract/game/views.ts";
import { plainNpc } from "../../../referee/sheets/plain-npc.ts";
import { useTable } from "../../client/table.tsx";
import { useCommand } from "../../client/use-command.ts";
import { Button } from "../../ui/Button.tsx";
import { changedFields } from "../../ui/changed.ts";
import { Drawer, DrawerActions } from "../../ui/Drawer.tsx";
import { Form, FormProblems } from "../../ui/Form.tsx";
import { useCorrection } from "../corrections/ConfirmCorrection.tsx";
import { NpcFields } from "./NpcFields.tsx";

const BLANK = plainNpc("", 1);

function detailsOf(npc: NpcView): NpcDetails {
  const { kind, name, description, level, otherLevels, health, hint, complex, tools, secrets } = npc;
  const figures = level === null || health === null ? {} : { level, health: health.now, maxHealth: health.max };
  return { ...BLANK, kind, name, description, otherLevels, hint, complex, tools, ...figures, ...secrets };
}

interface NpcDrawerProps {
  readonly npcId?: string | undefined;
  /** From a file: what a new one starts from. */
  readonly brought?: NpcDetails;
  readonly onClose: () => void;
}

/** The GM creates an NPC or object, or edits one. Only what she changes is sent, so a sprung intrusion stays sprung. */
export function NpcDrawer({ npcId, brought = BLANK, onClose }: NpcDrawerProps): ReactNode {
  const { t } = useTranslation();
  const existing = useTable().view.npcs.find(({ id }) => id === npcId);
  const creation = useCommand();
  const correction = useCorrection();
  const [changes, setChanges] = useState<Partial<NpcDetails>>({});
  const base = existing ? detailsOf(existing) : brought;
  const npc = { ...base, ...changes };
  const { busy, problems } = npcId ? correction : creation;
  const fresh = !existing && brought.health === brought.maxHealth;
  // A fresh one's health is a copy of its maximum, and so is whatever is wrong with it.
  const shown = useMemo(() => problems.filter(({ field }) => !fresh || field !== "npc.health"), [problems, fresh]);

  async function save(): Promise<void> {
    const done = npcId ? correction.correct("edit-npc", { npcId, changes }) : creation.send("create-npc", { npc });
    if (await done) onClose();
  }

  return (
    <Drawer title={npcId ? t("npcs.edit", { name: base.name }) : t("npcs.create")} onClose={onClose}>
      <Form problems={shown} onSubmit={save}>
        <NpcFields
          name={npcId ? "changes" : "npc"}
          value={npc}
          existing={fresh ? undefined : base}
          onChange={(next) => setChanges(changedFields(base, next))}
        />
        <FormProblems />
        <DrawerActions>
          <Button type="submit" look="primary" busy={busy}>
            {t(npcId ? "common.save" : "npcs.submit")}
          </Button>
        </DrawerActions>
      </Form>
    </Drawer>
  );
}
