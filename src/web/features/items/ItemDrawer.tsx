import { Eye, Gem, Gift, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView, SceneView } from "../../../contract/game/views.ts";
import type { ItemView } from "../../../contract/items/item.ts";
import { fightOf } from "../../../referee/fights/combatants.ts";
import { scenesOpenTo } from "../../../referee/options/scenes.ts";
import { isUsable } from "../../../referee/rolls/items.ts";
import { type CharacterWithSheet, castOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { publicName } from "../../kit/entries/wording.ts";
import { ToolsDrawer, useToolText } from "../../kit/forms/ToolsDrawer.tsx";
import { Button } from "../../ui/Button.tsx";
import { Drawer } from "../../ui/Drawer.tsx";
import { EditItemDrawer, type ItemProps, RemoveItemDrawer } from "./ChangeDrawers.tsx";
import { itemFacts } from "./carried.tsx";
import { HandOverDrawer } from "./HandOverDrawer.tsx";
import { UseItemDrawer } from "./UseItemDrawer.tsx";

/** All that can be done with an item from the sheet. */
export function ItemDrawer(props: ItemProps): ReactNode {
  const { character, item, onClose } = props;
  const { t } = useTranslation();
  const text = useToolText();
  const { view, gm } = useTable();
  const playing = character.status === "approved";
  const use = (
    <InScene {...props}>
      {(scene) => <UseItemDrawer scene={scene} character={character} first={item} onClose={onClose} />}
    </InScene>
  );
  return (
    <ToolsDrawer
      title={publicName(item, t)}
      subtitle={itemFacts(item, t)}
      tools={[
        gm &&
          !item.identified && {
            icon: Eye,
            ...text("items.identify"),
            run: (send) =>
              send("edit-item", { characterId: character.id, itemId: item.id, changes: { identified: true } }),
          },
        playing && isUsable(item) && { icon: Gem, ...text("items.use"), form: use },
        playing && castOf(view).length > 1 && { icon: Gift, ...text("items.hand"), form: <HandOver {...props} /> },
        gm &&
          item.known !== null && {
            icon: Pencil,
            ...text("items.edit"),
            form: <EditItemDrawer {...props} known={item.known} />,
          },
        { icon: Trash2, ...text(gm ? "items.take" : "items.drop"), form: <RemoveItemDrawer {...props} /> },
      ]}
      onClose={onClose}
    />
  );
}

export function HandOver({
  item,
  ...props
}: {
  character: CharacterWithSheet;
  item?: ItemView;
  onClose: () => void;
}): ReactNode {
  return (
    <InScene {...props}>
      {(scene) => <HandOverDrawer {...props} scene={scene} {...(item && { itemId: item.id })} />}
    </InScene>
  );
}

interface InSceneProps {
  readonly character: CharacterView;
  readonly onClose: () => void;
  readonly children: (scene: SceneView) => ReactNode;
}

/** What is done from a sheet happens in a scene: the character's fight, their only scene, or one that is asked for. */
export function InScene({ character: { id, name }, onClose, children }: InSceneProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const scenes = scenesOpenTo(view.scenes, id);
  const [scene, setScene] = useState(
    scenes.length === 1 ? scenes[0] : scenes.find((each) => fightOf(view, each.id, id)),
  );
  if (scene) return children(scene);
  return (
    <Drawer title={t("items.scene")} onClose={onClose}>
      {scenes.length === 0 && <p>{t("items.noScene", { name })}</p>}
      {scenes.toReversed().map((each) => (
        <Button key={each.id} onClick={() => setScene(each)}>
          {each.name}
        </Button>
      ))}
    </Drawer>
  );
}
