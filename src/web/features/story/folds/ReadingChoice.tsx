import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../../ui/Button.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import { Drawer, DrawerActions } from "../../../ui/Drawer.tsx";
import { chooseReading, READINGS, useReading } from "./reading.ts";

export function ReadingChoice(): ReactNode {
  const { t } = useTranslation();
  const reading = useReading();
  return (
    <Choice
      name="reading"
      label={t("story.reading.label")}
      hint={t(`story.reading.hint.${reading}`)}
      value={reading}
      onChange={chooseReading}
      options={READINGS.map((value) => ({ value, label: t(`story.reading.option.${value}`) }))}
    />
  );
}

/** The children are the reader's other choices for this scene. */
export function ReadingDrawer({ onClose, children }: { onClose: () => void; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <Drawer title={t("scene.reading")} onClose={onClose}>
      <ReadingChoice />
      <p className="soft">{t("story.reading.scope")}</p>
      {children}
      <DrawerActions>
        <Button look="primary" onClick={onClose}>
          {t("story.reading.done")}
        </Button>
      </DrawerActions>
    </Drawer>
  );
}
