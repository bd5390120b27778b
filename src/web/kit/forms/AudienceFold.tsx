import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Fold } from "../../ui/Form.tsx";
import { AudiencePicker } from "./AudiencePicker.tsx";

/** Folded away, but saying whether the action is private. */
export function AudienceFold(picker: ComponentProps<typeof AudiencePicker>): ReactNode {
  const { t } = useTranslation();
  return (
    <Fold label={t(picker.value === "everyone" ? "play.seenByAll" : "play.seenBySome")}>
      <AudiencePicker {...picker} />
    </Fold>
  );
}
