import { Trash2, Vault } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { type CharacterWithSheet, playable } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { ActingDrawer } from "../../kit/forms/acting.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { CharacterChoice } from "../../kit/forms/choices.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { NumberField, TextField } from "../../ui/Field.tsx";
import { useGoods } from "./use-goods.tsx";

const WAYS = ["take", "put"] as const;

interface StashDrawerProps {
  readonly character: CharacterWithSheet;
  /** Where it is told. With none, any of the viewer's characters may be chosen. */
  readonly scene?: { readonly id: string };
  readonly way?: (typeof WAYS)[number];
  readonly onClose: () => void;
}

/** A character takes from the stash, or puts something in it. */
export function StashDrawer({ character: first, scene, way: wanted, onClose }: StashDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters", "decisions", "stash");
  const [way, setWay] = useState(wanted ?? "take");
  const [characterId, setCharacterId] = useState(first.id);
  const [note, setNote] = useState("");
  // Those that were open with the form, so that it cannot use up a later round's action.
  const [actions] = useState(view.decisions.filter(({ kind }) => kind === "action"));
  const decisionId = actions.find(({ characterIds }) => characterIds.includes(characterId))?.id ?? null;

  const characters = playable(view);
  const character = characters.find(({ id }) => id === characterId) ?? first;
  const { gear, money } = character.sheet;
  const picking = {
    take: useGoods(view.stash, { what: t("stash.take.what"), money: t("stash.has", { amount: view.stash.money }) }),
    put: useGoods(
      { items: character.items ?? [], gear, money },
      { what: t("stash.put.what"), money: t("items.hand.has", { amount: money }) },
    ),
  }[way];
  const body = { characterId, decisionId, sceneId: scene?.id ?? null, ...picking.goods, note };
  return (
    <ActingDrawer
      character={character}
      title={t("frame.pages.stash")}
      subtitle={t("stash.visit")}
      action={t(`stash.${way}.action`)}
      icon={Vault}
      disabled={picking.empty}
      onSend={(send) => send(way === "put" ? "put-in-stash" : "take-from-stash", body)}
      onClose={onClose}
    >
      {!scene && characters.length > 1 && (
        <CharacterChoice label={t("stash.who")} characters={characters} value={characterId} onChange={setCharacterId} />
      )}
      {!wanted && (
        <Choice
          name="way"
          label={t("stash.way")}
          options={WAYS.map((value) => ({ value, label: t(`stash.${value}.action`) }))}
          value={way}
          onChange={setWay}
        />
      )}
      {picking.fields}
      {way === "put" && <p className="soft">{t("stash.labelled")}</p>}
      <TextField name="note" label={t("items.form.note")} value={note} onChange={setNote} />
    </ActingDrawer>
  );
}

export function RemoveDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { stash } = useTable("stash").view;
  const [note, setNote] = useState("");
  const picking = useGoods(stash, { what: t("stash.remove.what"), money: t("stash.has", { amount: stash.money }) });
  return (
    <CommandDrawer
      title={t("stash.remove.title")}
      subtitle={t("stash.remove.detail")}
      action={t("stash.remove.title")}
      icon={Trash2}
      disabled={picking.empty}
      onSend={(send) => send("remove-from-stash", { ...picking.goods, note })}
      onClose={onClose}
    >
      {picking.fields}
      <TextField name="note" label={t("items.form.note")} value={note} onChange={setNote} />
    </CommandDrawer>
  );
}

/** The GM adds money, or gear that is in no library. */
export function StockDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [money, setMoney] = useState(0);
  const [name, setName] = useState("");
  const [quantity, setQuantity] = useState(1);
  const gear = name.trim() ? [{ name, quantity, note: "" }] : [];
  return (
    <CommandDrawer
      title={t("stash.stock.title")}
      action={t("stash.stock.action")}
      icon={Vault}
      disabled={gear.length + money === 0}
      onSend={(send) => send("give-goods", { toId: null, gear, money })}
      onClose={onClose}
    >
      <NumberField name="money" label={t("characters.sheet.money")} value={money} onChange={setMoney} />
      <div className="columns">
        <TextField name="gear.0.name" label={t("characters.sheet.gear")} value={name} onChange={setName} />
        <NumberField name="gear.0.quantity" label={t("items.field.quantity")} value={quantity} onChange={setQuantity} />
      </div>
    </CommandDrawer>
  );
}
