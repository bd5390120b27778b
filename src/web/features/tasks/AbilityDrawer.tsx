import { WandSparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../contract/characters/sheet.ts";
import { poolInput } from "../../../referee/rolls/attempt.ts";
import { priceTask } from "../../../rules/index.ts";
import { type Acting, ActingDrawer, useAction } from "../../kit/forms/acting.tsx";
import { Pools } from "../../kit/game/Pools.tsx";
import { usePriceText } from "../../kit/rolls/price-text.ts";
import { useEmptyPool } from "../../kit/rolls/use-empty-pool.tsx";
import { SelectField, TextField } from "../../ui/Field.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { BLANK_USE, UseFields } from "../effects/UseFields.tsx";

type Ability = Sheet["abilities"][number];

/** An ability that needs no roll. */
export function AbilityDrawer({ first, ...acting }: Acting & { first: Ability }): ReactNode {
  const { t } = useTranslation();
  const { scene, character, onClose } = acting;
  const { roller, turn, settled } = useAction(acting);
  const priceText = usePriceText();
  const [name, setName] = useState(first.name);
  const [use, setUse] = useState(BLANK_USE);

  const { sheet } = roller.character;
  const ability = sheet.abilities.find((other) => other.name === name) ?? sheet.abilities[0] ?? first;
  const price = priceTask({
    ...poolInput(sheet, roller.view.header.settings, ability.pool),
    abilityCost: ability.cost,
  });
  const left = sheet.pools[ability.pool];
  const emptyPool = price.total > 0 && price.total === left;
  const { warning, unheeded } = useEmptyPool(sheet, emptyPool ? [ability.pool] : []);
  return (
    <ActingDrawer
      character={character}
      settled={settled}
      title={t("forms.act.ability.title")}
      subtitle={t("forms.act.ability.detail")}
      action={t("forms.ability.action", { count: price.total, stat: t(`words.stat.${ability.pool}`) })}
      icon={WandSparkles}
      disabled={price.total > left || unheeded}
      onSend={(send) => send("use-ability", { ...turn, ...use, ability: ability.name, emptyPool })}
      onClose={onClose}
    >
      <SelectField
        name="ability"
        label={t("forms.ability.which")}
        hint={ability.text}
        options={sheet.abilities.map((other) => ({ value: other.name, label: other.name }))}
        value={ability.name}
        onChange={setName}
      />
      <TextField
        name="note"
        label={t("forms.ability.note")}
        value={use.note}
        onChange={(note) => setUse({ ...use, note })}
      />
      <UseFields scene={scene} user={character} used={ability.name} value={use} onChange={setUse} />
      <p className="soft">{priceText(price)}</p>
      {price.total > left && <Problems problems={[{ code: "pool-too-low", params: { left } }]} />}
      <Pools sheet={sheet} />
      {warning}
    </ActingDrawer>
  );
}
