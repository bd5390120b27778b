import { WandSparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../contract/characters/sheet.ts";
import { figured } from "../../../referee/effects/figures.ts";
import { abilitySource } from "../../../referee/effects/sources.ts";
import { poolInput } from "../../../referee/rolls/costs.ts";
import { priceTask } from "../../../rules/index.ts";
import { type Acting, ActingDrawer, useAction } from "../../kit/forms/acting.tsx";
import { Pools } from "../../kit/game/Pools.tsx";
import { usePriceText } from "../../kit/rolls/price-text.ts";
import { useEmptyPool } from "../../kit/rolls/use-empty-pool.tsx";
import { SelectField } from "../../ui/Field.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { useUseForm } from "../effects/use-form.tsx";

type Ability = Sheet["abilities"][number];

/** An ability that needs no roll. */
export function AbilityDrawer({ first, ...acting }: Acting & { first: Ability }): ReactNode {
  const { t } = useTranslation();
  const { scene, character, onClose } = acting;
  const { roller, turn, settled } = useAction(acting);
  const priceText = usePriceText();
  const [name, setName] = useState(first.name);

  const sheet = figured(roller.character);
  const ability = sheet.abilities.find((other) => other.name === name) ?? sheet.abilities[0] ?? first;
  const price = priceTask({
    ...poolInput(sheet, roller.view.header.settings, ability.pool),
    abilityCost: ability.cost,
  });
  const left = sheet.pools[ability.pool];
  const emptyPool = price.total > 0 && price.total === left;
  const { warning, unheeded } = useEmptyPool(sheet, emptyPool ? [ability.pool] : []);
  const source = abilitySource(ability, sheet.tier);
  const { use, incomplete, fields, instead } = useUseForm({
    scene,
    user: roller.character,
    name: ability.name,
    source,
    onClose,
  });
  if (instead) return instead;
  const { xp = 0 } = ability;
  const action = t("forms.ability.action", { count: price.total, stat: t(`words.stat.${ability.pool}`) });
  return (
    <ActingDrawer
      character={character}
      settled={settled}
      title={t("forms.act.ability.title")}
      subtitle={t("forms.act.ability.detail")}
      action={xp === 0 ? action : price.total > 0 ? t("uses.use.withXp", { action, xp }) : t("uses.use.forXp", { xp })}
      icon={WandSparkles}
      disabled={price.total > left || xp > sheet.xp || unheeded || incomplete}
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
      {fields}
      <p className="soft">{priceText(price)}</p>
      {price.total > left && <Problems problems={[{ code: "pool-too-low", params: { left } }]} />}
      {xp > sheet.xp && <Problems problems={[{ code: "needs-xp", params: { xp, left: sheet.xp } }]} />}
      <Pools sheet={sheet} />
      {warning}
    </ActingDrawer>
  );
}
