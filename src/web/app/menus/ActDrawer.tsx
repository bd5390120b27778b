import { ClipboardList, Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { nameOf, playable } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { OrdersDrawer } from "../../features/absence/OrdersDrawer.tsx";
import { DiceDrawer } from "../../features/story/DiceDrawer.tsx";
import type { ActDrawerProps } from "../../kit/decisions/answer.tsx";
import { Behalf } from "../../kit/forms/acting.tsx";
import { CharacterChoice } from "../../kit/forms/choices.tsx";
import { Drawer } from "../../ui/Drawer.tsx";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { ActionMenu } from "./ActionMenu.tsx";

/** Everything that a character can start in a scene. The chosen form takes this drawer's place. */
export function ActDrawer({ scene, characterId, joining, onClose }: ActDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const characters = playable(view, scene);
  const awaited = ({ id }: { id: string }): boolean =>
    view.decisions.some((each) => each.blocking && each.entry.sceneId === scene.id && each.characterIds.includes(id));
  const [chosenId, setChosenId] = useState(characterId ?? characters.find(awaited)?.id);
  const [form, setForm] = useState<ReactNode>(null);
  if (form) return form;

  const character = characters.find(({ id }) => id === chosenId) ?? characters[0];
  const team = joining ? ({ kind: "join", heldId: joining.id } as const) : null;
  return (
    <Drawer
      title={joining ? t("forms.act.joining", { name: nameOf(view, joining.characterId) }) : t("forms.act.title")}
      subtitle={character ? t("forms.act.prompt", { name: character.name }) : t("forms.act.nobody")}
      onClose={onClose}
    >
      {character && characters.length > 1 && !joining && (
        <CharacterChoice
          label={t("forms.act.as")}
          characters={characters}
          value={character.id}
          onChange={setChosenId}
        />
      )}
      {character && <Behalf character={character} />}
      {character && <ActionMenu acting={{ scene, character, team, onClose }} onPick={setForm} />}
      {joining ? (
        <p className="soft">{t("forms.act.joiningNote")}</p>
      ) : (
        <Menu>
          <MenuItem
            icon={Dices}
            title={t("forms.act.dice.title")}
            detail={t("forms.act.dice.detail")}
            onClick={() => setForm(<DiceDrawer scene={scene} characterId={character?.id ?? null} onClose={onClose} />)}
          />
          {character && (
            <MenuItem
              icon={ClipboardList}
              title={t("absence.orders.title")}
              detail={t("absence.orders.detail")}
              onClick={() => setForm(<OrdersDrawer characterId={character.id} onClose={onClose} />)}
            />
          )}
        </Menu>
      )}
    </Drawer>
  );
}
