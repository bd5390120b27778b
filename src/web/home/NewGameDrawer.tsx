import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Created } from "../../contract/api.ts";
import type { Settings } from "../../contract/game.ts";
import { useSubmit } from "../api/use-submit.ts";
import { paths } from "../paths.ts";
import { SettingsFields } from "../settings/SettingsFields.tsx";
import { Button } from "../ui/Button.tsx";
import { binder } from "../ui/binder.ts";
import { Drawer, DrawerActions } from "../ui/Drawer.tsx";
import { TextField } from "../ui/Field.tsx";
import { Fold, Form, FormProblems } from "../ui/Form.tsx";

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

  async function create(): Promise<void> {
    const sent = await submit<Created>("POST", "/games", { settings });
    if (sent) navigate(paths.game(sent.answer.gameId));
  }

  return (
    <Drawer title={t("home.create")} subtitle={t("home.createText")} onClose={onClose}>
      <Form problems={problems} onSubmit={create}>
        <TextField label={t("settings.name")} {...field("name")} />
        <Fold label={t("common.moreOptions")}>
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
