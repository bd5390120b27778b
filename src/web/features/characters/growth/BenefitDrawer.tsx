import { Award } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../../contract/game/views.ts";
import { CommandDrawer } from "../../../kit/forms/CommandDrawer.tsx";
import { binder, Checkbox, NumberField, TextArea, TextField } from "../../../ui/Field.tsx";

/** character.advance: any other benefit, at the GM's price. */
export function BenefitDrawer({ character, onClose }: { character: CharacterView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [benefit, setBenefit] = useState({ name: "", text: "", xp: 2, onSheet: true });
  const field = binder(benefit, setBenefit, "benefit");
  return (
    <CommandDrawer
      title={t("characters.growth.benefit.offer")}
      subtitle={t("characters.growth.benefit.about", { name: character.name })}
      action={t("characters.growth.benefit.action")}
      icon={Award}
      onSend={(send) => send("offer-benefit", { characterId: character.id, benefit })}
      onClose={onClose}
    >
      <TextField label={t("characters.growth.benefit.name")} {...field("name")} />
      <TextArea label={t("characters.item.text")} {...field("text")} />
      <NumberField label={t("characters.growth.benefit.xp")} {...field("xp")} />
      <Checkbox
        label={t("characters.growth.benefit.onSheet")}
        hint={t("characters.growth.benefit.onSheetHint")}
        {...field("onSheet")}
      />
    </CommandDrawer>
  );
}
