import { Eye, Gem, Gift, LibraryBig, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView, SceneView } from "../../../contract/game/views.ts";
import type { ItemView } from "../../../contract/items/item.ts";
import { isReady } from "../../../referee/effects/use.ts";
import { fightOf } from "../../../referee/fights/combatants.ts";
import { scenesOpenTo } from "../../../referee/options/scenes.ts";
import { isUsable } from "../../../referee/rolls/items.ts";
import { itemAttack } from "../../../referee/rolls/weapons.ts";
import { type CharacterWithSheet, castOf } from "../../client/people.ts";
import { useTable, useWholeTable } from "../../client/table.tsx";
import { useAnswering } from "../../kit/decisions/answer.tsx";
import { publicName } from "../../kit/entries/wording.ts";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { ToolsDrawer, useToolText } from "../../kit/forms/ToolsDrawer.tsx";
import { SaveToLibrary } from "../../kit/library/SaveToLibrary.tsx";
import { Button } from "../../ui/Button.tsx";
import { Drawer } from "../../ui/Drawer.tsx";
import { binder, Checkbox, changedFields, NumberField, TextField } from "../../ui/Field.tsx";
import { itemFacts } from "./carried.tsx";
import { DetailFields, type ItemDraft } from "./DetailFields.tsx";
import { HandOverDrawer } from "./HandOverDrawer.tsx";
import { itemEntry } from "./library-entry.ts";
import { UseItemDrawer } from "./UseItemDrawer.tsx";

/** All that can be done with an item from the sheet. */
export function ItemDrawer(props: ItemProps): ReactNode {
  const { character, item, onClose } = props;
  const { t } = useTranslation();
  const text = useToolText();
  const { view, gm } = useTable("characters");
  const playing = character.status === "approved";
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
        playing && isUsable(item) && { icon: Gem, ...text("items.use"), form: <UseItem {...props} /> },
        playing && castOf(view).length > 1 && { icon: Gift, ...text("items.hand"), form: <HandOver {...props} /> },
        gm &&
          item.known !== null && {
            icon: Pencil,
            ...text("items.edit"),
            form: <EditItemDrawer {...props} known={item.known} />,
          },
        gm &&
          item.known !== null && {
            icon: LibraryBig,
            ...text("library.save"),
            form: <SaveToLibrary entry={itemEntry(item, item.known)} onClose={onClose} />,
          },
        { icon: Trash2, ...text(gm ? "items.take" : "items.drop"), form: <RemoveItemDrawer {...props} /> },
      ]}
      onClose={onClose}
    />
  );
}

export function UseItem(props: ItemProps): ReactNode {
  const { character, item, onClose } = props;
  const { ActDrawer } = useAnswering();
  // It is kept, since the form outlasts a cypher that it has just used up.
  const [weapon] = useState(() => (isReady(item) ? undefined : itemAttack(character, item.id)));
  return (
    <InScene {...props}>
      {(scene) =>
        weapon ? (
          <ActDrawer scene={scene} characterId={character.id} weapon={weapon} onClose={onClose} />
        ) : (
          <UseItemDrawer scene={scene} character={character} first={item} onClose={onClose} />
        )
      }
    </InScene>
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
function InScene({ character: { id, name }, onClose, children }: InSceneProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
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

interface ItemProps {
  readonly character: CharacterWithSheet;
  readonly item: ItemView;
  readonly onClose: () => void;
}

/** Only what the GM changes is sent, so that a use made meanwhile stands. */
function EditItemDrawer({
  character,
  item,
  known,
  onClose,
}: ItemProps & { known: NonNullable<ItemView["known"]> }): ReactNode {
  const { t } = useTranslation();
  const base: ItemDraft = { ...item, ...known, level: "" };
  const [draft, setDraft] = useState(base);
  const [level, setLevel] = useState(known.level);
  const [note, setNote] = useState("");
  const changes = changedFields({ ...base, level: known.level }, { ...draft, level });
  return (
    <CommandDrawer
      title={t("items.edit.title")}
      subtitle={known.name}
      action={t("common.save")}
      onSend={(send) => send("edit-item", { characterId: character.id, itemId: item.id, changes, note })}
      onClose={onClose}
    >
      <DetailFields name="changes" value={draft} onChange={setDraft}>
        <NumberField name="changes.level" label={t("items.field.level")} value={level} onChange={setLevel} />
      </DetailFields>
      <Checkbox label={t("items.field.depleted")} {...binder(draft, setDraft, "changes")("depleted")} />
      <TextField name="note" label={t("items.form.note")} value={note} onChange={setNote} />
    </CommandDrawer>
  );
}

function RemoveItemDrawer({ character, item, onClose }: ItemProps): ReactNode {
  const { t } = useTranslation();
  const title = t(useTable().gm ? "items.take.title" : "items.drop.title");
  const [quantity, setQuantity] = useState(item.quantity);
  const [note, setNote] = useState("");
  // An empty field would travel as null, which stands for the whole stack.
  const some = quantity || 0;
  return (
    <CommandDrawer
      title={title}
      subtitle={publicName(item, t)}
      action={title}
      icon={Trash2}
      onSend={(send) => send("remove-item", { characterId: character.id, itemId: item.id, quantity: some, note })}
      onClose={onClose}
    >
      {item.quantity > 1 && (
        <NumberField name="quantity" label={t("items.field.quantity")} value={quantity} onChange={setQuantity} />
      )}
      <TextField name="note" label={t("items.form.note")} value={note} onChange={setNote} />
    </CommandDrawer>
  );
}
