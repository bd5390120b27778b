import { Eye, Gem, Gift, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ItemView } from "../../../contract/items/item.ts";
import { isUsable } from "../../../referee/rolls/items.ts";
import { type CharacterWithSheet, castOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { publicName } from "../../kit/entries/name.ts";
import { ToolsDrawer } from "../../kit/forms/ToolsDrawer.tsx";
import { useToolText } from "../../kit/forms/tool-text.ts";
import { EditItemDrawer, type ItemProps, RemoveItemDrawer } from "./ChangeDrawers.tsx";
import { itemFacts } from "./carried.ts";
import { HandOverDrawer } from "./HandOverDrawer.tsx";
import { InScene } from "./InScene.tsx";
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
            ...text("inventory.identify"),
            run: (send) =>
              send("edit-item", { characterId: character.id, itemId: item.id, changes: { identified: true } }),
          },
        playing && isUsable(item) && { icon: Gem, ...text("inventory.use"), form: use },
        playing && castOf(view).length > 1 && { icon: Gift, ...text("inventory.hand"), form: <HandOver {...props} /> },
        gm &&
          item.known !== null && {
            icon: Pencil,
            ...text("inventory.edit"),
            form: <EditItemDrawer {...props} known={item.known} />,
          },
        { icon: Trash2, ...text(gm ? "inventory.take" : "inventory.drop"), form: <RemoveItemDrawer {...props} /> },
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
