import { Gift } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { canReceiveGift } from "../../../referee/options/xp.ts";
import { nameOf } from "../../client/people.ts";
import { useWholeTable } from "../../client/table.tsx";
import { type AnswerDrawerProps, askedOf } from "../../kit/decisions/answer.tsx";
import { CommandDrawer, useSettled } from "../../kit/forms/CommandDrawer.tsx";
import { CharacterChoice } from "../../kit/forms/choices.tsx";
import { TextField } from "../../ui/Field.tsx";

/** intrusion.gift */
export function GiftDrawer({ decision, onClose }: AnswerDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const [giver] = askedOf({ view, decision });
  const others = view.characters.filter((character) => canReceiveGift(character, giver));
  const [characterId, setCharacterId] = useState(others.length === 1 ? others[0]?.id : undefined);
  const [reason, setReason] = useState("");
  return (
    <CommandDrawer
      title={t("decisions.ask.gift.title")}
      subtitle={t("decisions.ask.gift.detail")}
      action={characterId ? t("decisions.giveTo", { name: nameOf(view, characterId) }) : t("forms.chooseWhom")}
      icon={Gift}
      disabled={!characterId}
      settled={useSettled(decision)}
      onSend={async (send) => (characterId ? send("give-xp", { decisionId: decision.id, characterId, reason }) : null)}
      onClose={onClose}
    >
      <CharacterChoice label={t("forms.forWhom")} characters={others} value={characterId} onChange={setCharacterId} />
      <TextField name="reason" label={t("forms.reason")} value={reason} onChange={setReason} />
    </CommandDrawer>
  );
}
