import { Crosshair, Dices, Lightbulb, Target, WandSparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../contract/views.ts";
import { useTermsText } from "../cards/terms.ts";
import { myCharacters } from "../game/people.ts";
import { useTable } from "../game/table.tsx";
import { Drawer } from "../ui/Drawer.tsx";
import { AbilityDrawer } from "./act/AbilityDrawer.tsx";
import type { Acting } from "./act/acting.ts";
import { DiceDrawer } from "./act/DiceDrawer.tsx";
import { OwnTaskDrawer } from "./act/OwnTaskDrawer.tsx";
import { TakeDrawer } from "./act/TakeDrawer.tsx";
import { CharacterChoice } from "./CharacterChoice.tsx";
import { Menu, MenuItem } from "./Menu.tsx";

/** Everything that a player can start in a scene. The chosen form takes this drawer's place. */
export function ActDrawer({ scene, onClose }: { scene: SceneView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const characters = myCharacters(useTable().view, scene);
  const [chosenId, setChosenId] = useState<string>();
  const [form, setForm] = useState<ReactNode>(null);
  if (form) return form;

  const character = characters.find(({ id }) => id === chosenId) ?? characters[0];
  return (
    <Drawer
      title={t("play.act.title")}
      subtitle={character ? t("play.act.prompt", { name: character.name }) : t("play.act.nobody")}
      onClose={onClose}
    >
      {character && characters.length > 1 && (
        <CharacterChoice label={t("play.act.as")} characters={characters} value={character.id} onChange={setChosenId} />
      )}
      <Menu>
        {character && <Actions acting={{ scene, character, onClose }} onPick={setForm} />}
        <MenuItem
          icon={Dices}
          title={t("play.act.dice.title")}
          detail={t("play.act.dice.detail")}
          onClick={() => setForm(<DiceDrawer scene={scene} characterId={character?.id ?? null} onClose={onClose} />)}
        />
      </Menu>
    </Drawer>
  );
}

function Actions({ acting, onPick }: { acting: Acting; onPick: (form: ReactNode) => void }): ReactNode {
  const { t } = useTranslation();
  const { decisions, npcs } = useTable().view;
  const termsText = useTermsText();
  const { scene, character, onClose } = acting;
  const [npc] = npcs;
  const [ability] = character.sheet.abilities;
  return (
    <>
      {decisions.map((decision) => {
        const { id, entry, characterIds } = decision;
        if (entry.kind !== "offer" || entry.sceneId !== scene.id || !characterIds.includes(character.id)) return null;
        const { terms } = entry;
        return (
          <MenuItem
            key={id}
            awaited
            icon={Target}
            title={terms.title}
            detail={t("play.act.offered", { terms: termsText(terms) })}
            onClick={() =>
              onPick(<TakeDrawer decision={decision} terms={terms} character={character} onClose={onClose} />)
            }
          />
        );
      })}
      {npc && (
        <MenuItem
          icon={Crosshair}
          title={t("play.act.against.title")}
          detail={t("play.act.against.detail")}
          onClick={() => onPick(<OwnTaskDrawer {...acting} against={npc} />)}
        />
      )}
      <MenuItem
        icon={Lightbulb}
        title={t("play.act.propose.title")}
        detail={t("play.act.propose.detail")}
        onClick={() => onPick(<OwnTaskDrawer {...acting} />)}
      />
      {ability && (
        <MenuItem
          icon={WandSparkles}
          title={t("play.act.ability.title")}
          detail={t("play.act.ability.detail")}
          onClick={() => onPick(<AbilityDrawer {...acting} first={ability} />)}
        />
      )}
    </>
  );
}
