import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Settings } from "../../../contract/members/settings.ts";
import type { Created } from "../../../contract/site/api.ts";
import { dateOf, momentOf } from "../../../rules/index.ts";
import { paths } from "../../client/paths.ts";
import { useSubmit } from "../../client/use-submit.ts";
import { Button } from "../../ui/Button.tsx";
import { binder } from "../../ui/binder.ts";
import { Drawer, DrawerActions } from "../../ui/Drawer.tsx";
import { NumberField, TextField } from "../../ui/Field.tsx";
import { Fold, Form, FormProblems } from "../../ui/Form.tsx";
import type { Problem } from "../../ui/problems.ts";
import { SettingsFields } from "../members/SettingsFields.tsx";
import { dateFaults } from "../world/clock.ts";

const USUAL: Settings = {
  name: "",
  windowHours: 24,
  disclosure: "hinted",
  severalCharacters: false,
  edgeOnTotal: false,
  attackEffects: false,
};

export function NewGameDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const { submit, busy, problems } = useSubmit();
  const [settings, setSettings] = useState(USUAL);
  const field = binder(settings, setSettings, "settings");
  const [start, setStart] = useState(dateOf(0));
  const [faults, setFaults] = useState<readonly Problem[]>([]);
  const date = binder(start, setStart);

  async function create(): Promise<void> {
    const found = dateFaults(start);
    setFaults(found);
    if (found.length > 0) return;
    const sent = await submit<Created>("POST", "/games", { settings, clock: momentOf(start) });
    if (sent) navigate(paths.game(sent.answer.gameId));
  }

  return (
    <Drawer title={t("home.create")} subtitle={t("home.createText")} onClose={onClose}>
      <Form problems={faults.length > 0 ? faults : problems} onSubmit={create}>
        <TextField label={t("members.settings.name")} {...field("name")} />
        <Fold label={t("common.moreOptions")}>
          <div className="columns">
            <NumberField label={t("home.year")} {...date("year")} />
            <NumberField label={t("home.day")} {...date("day")} />
          </div>
          <SettingsFields field={field} />
        </Fold>
        <FormProblems />
        <DrawerActions>
          <Button type="submit" look="primary" busy={busy}>
            {t("home.submit")}
          </Button>
        </DrawerActions>
      </Form>
    </Drawer>
  );
}
