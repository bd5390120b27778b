import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../contract/game/views.ts";
import { GRAVITIES } from "../../../rules/index.ts";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { capital } from "../../ui/format.ts";

/** The GM gives one character a gravity of their own, or the scene's again. */
export function GravityDrawer({ character, onClose }: { character: CharacterView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [gravity, setGravity] = useState(character.gravity);
  return (
    <CommandDrawer
      title={t("world.own.title")}
      subtitle={character.name}
      action={t("common.save")}
      onSend={(send) => send("set-gravity", { characterId: character.id, gravity })}
      onClose={onClose}
    >
      <Choice
        name="gravity"
        label={t("world.fields.gravity")}
        hint={t("world.own.detail")}
        options={[
          { value: null, label: t("world.own.none") },
          ...GRAVITIES.map((value) => ({ value, label: capital(t(`words.gravity.${value}`)) })),
        ]}
        value={gravity}
        onChange={setGravity}
      />
    </CommandDrawer>
  );
}
