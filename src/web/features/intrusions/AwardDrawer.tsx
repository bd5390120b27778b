import { Sparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../contract/common/primitives.ts";
import type { SceneView } from "../../../contract/game/views.ts";
import { castOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { AudienceFold } from "../../kit/forms/AudiencePicker.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { CharacterPills } from "../../kit/forms/choices.tsx";
import { NumberField, TextField } from "../../ui/Field.tsx";

interface AwardDrawerProps {
  /** Without one, the award goes into the game's log. */
  readonly scene?: SceneView | undefined;
  readonly characterId?: string | undefined;
  readonly onClose: () => void;
}

/** intrusion.discovery */
export function AwardDrawer({ scene, characterId, onClose }: AwardDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters");
  const [characterIds, setCharacterIds] = useState(characterId ? [characterId] : []);
  const [amount, setAmount] = useState(1);
  const [reason, setReason] = useState("");
  const [audience, setAudience] = useState<Audience>("everyone");
  return (
    <CommandDrawer
      title={t("intrusions.award.title")}
      subtitle={t("intrusions.award.detail")}
      action={t("intrusions.award.action")}
      icon={Sparkles}
      onSend={(send) => send("award-xp", { sceneId: scene?.id ?? null, audience, characterIds, amount, reason })}
      onClose={onClose}
    >
      <CharacterPills
        name="characterIds"
        label={t("forms.forWhom")}
        characters={castOf(view, scene)}
        value={characterIds}
        onChange={setCharacterIds}
      />
      <NumberField name="amount" label={t("intrusions.award.amount")} value={amount} onChange={setAmount} />
      <TextField name="reason" label={t("forms.reason")} value={reason} onChange={setReason} />
      {scene && <AudienceFold scene={scene} value={audience} onChange={setAudience} except={characterIds} />}
    </CommandDrawer>
  );
}
