import { Gem } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../contract/common/primitives.ts";
import type { ItemView } from "../../../contract/items/item.ts";
import { publicName } from "../../kit/entries/wording.ts";
import { AudienceFold } from "../../kit/forms/AudiencePicker.tsx";
import { type Acting, ActingDrawer, useAction } from "../../kit/forms/acting.tsx";
import { TextField } from "../../ui/Field.tsx";
import { Fold } from "../../ui/Form.tsx";
import { AbilityEffects, NO_EFFECTS } from "../effects/AbilityEffects.tsx";
import { ItemSelect } from "./carried.tsx";

/** character.cypher, character.artifact: a use that needs no roll. */
export function UseItemDrawer({ first, ...acting }: Acting & { first: ItemView }): ReactNode {
  const { t } = useTranslation();
  const { scene, onClose } = acting;
  const { roller, turn, settled } = useAction(acting);
  const { character } = roller;
  const [itemId, setItemId] = useState(first.id);
  const [note, setNote] = useState("");
  const [effects, setEffects] = useState(NO_EFFECTS);
  const [audience, setAudience] = useState<Audience>("everyone");
  const item = character.items?.find(({ id }) => id === itemId) ?? first;
  return (
    <ActingDrawer
      character={character}
      settled={settled}
      title={t("forms.act.item.title")}
      subtitle={t("items.use.detail")}
      action={t("items.use.title")}
      icon={Gem}
      onSend={(send) => send("use-item", { ...turn, audience, itemId, note, ...effects })}
      onClose={onClose}
    >
      <ItemSelect character={character} name="itemId" value={itemId} onChange={setItemId} />
      <TextField name="note" label={t("items.form.note")} value={note} onChange={setNote} />
      <div>
        <Fold label={t("forms.ability.effects")}>
          <AbilityEffects
            scene={scene}
            user={character}
            ability={publicName(item, t)}
            value={effects}
            onChange={setEffects}
          />
        </Fold>
        <AudienceFold scene={scene} value={audience} onChange={setAudience} except={character.id} />
      </div>
    </ActingDrawer>
  );
}
