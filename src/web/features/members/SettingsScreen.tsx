import { Check, Lock, Pause, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Settings } from "../../../contract/members/settings.ts";
import { paths } from "../../client/paths.ts";
import { useCommand, useGame, useTable } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { binder, changedFields, TextField } from "../../ui/Field.tsx";
import { Form, FormProblems } from "../../ui/Form.tsx";
import { Section } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { SettingsFields } from "./SettingsFields.tsx";

/** The GM's to change, and everyone's to read. The children are other features' settings. */
export function SettingsScreen({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("header");
  const { send, busy, problems } = useCommand();
  const [typed, setTyped] = useState<Partial<Settings> | "saved">();
  const base = view.header.settings;
  const settings = typeof typed === "object" ? { ...base, ...typed } : base;
  const field = binder(settings, (next) => setTyped(changedFields(base, next)), "settings");

  async function save(): Promise<void> {
    if (await send("change-settings", { settings })) setTyped("saved");
  }

  const footer = gm && (
    <>
      {typed === "saved" && <Notice icon={Check}>{t("members.settings.saved")}</Notice>}
      <Button look="primary" busy={busy} onClick={save}>
        {t("common.save")}
      </Button>
    </>
  );
  return (
    <Screen title={t("frame.pages.settings")} back={paths.game(view.id)} footer={footer}>
      {!gm && <Notice icon={Lock}>{t("members.settings.gmOnly")}</Notice>}
      <Form problems={problems} onSubmit={save}>
        <fieldset className="card stack" disabled={!gm}>
          <TextField label={t("members.settings.name")} {...field("name")} />
          <SettingsFields field={field} />
        </fieldset>
        <FormProblems />
      </Form>
      {children}
      {gm && (
        <Section title={t("members.settings.holiday")}>
          <p className="soft">
            {t(view.header.pausedAt === null ? "members.settings.holidayText" : "home.game.paused")}
          </p>
          <PauseButton />
        </Section>
      )}
    </Screen>
  );
}

export function PauseButton(): ReactNode {
  const { t } = useTranslation();
  const paused = useGame(({ view }) => view.header.pausedAt !== null);
  const { send, busy, problems } = useCommand();
  return (
    <>
      <Problems problems={problems} />
      <Button icon={paused ? Play : Pause} busy={busy} onClick={() => send("pause-game", { paused: !paused })}>
        {t(paused ? "members.settings.resume" : "members.settings.pause")}
      </Button>
    </>
  );
}
