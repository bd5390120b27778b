import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Action, Heading } from "../../../contract/world/action.ts";
import { isUsable, itemName } from "../../../referee/rolls/items.ts";
import type { Roller } from "../../../referee/rolls/roll.ts";
import { moved, STANDARD_ACTIONS } from "../../../rules/index.ts";
import { knownNpcs } from "../../kit/forms/acting.tsx";
import { foesFacing } from "../../kit/game/foes.ts";
import { Checkbox } from "../../ui/Choice.tsx";
import { SelectField } from "../../ui/Field.tsx";

/** An action, and the NPC or object that it is done to. */
export interface Aim {
  readonly action: Action;
  readonly npcId: string | null;
}

interface AimProps {
  readonly roller: Roller;
  readonly value: Aim;
  readonly onChange: (aim: Aim) => void;
}

/** What only the player says of an action: what it is done to, which way it goes, or whether a ride is tricky. */
export function AimFields(props: AimProps): ReactNode {
  const { t } = useTranslation();
  const { roller, value, onChange } = props;
  const { action } = value;
  switch (action.kind) {
    case "move":
    case "push":
      return (
        <HeadingField
          roller={roller}
          value={action.heading}
          onChange={(heading) => onChange({ ...value, action: { ...action, heading } })}
        />
      );
    case "ride":
      return (
        <Checkbox
          name="action.tricky"
          label={t("world.form.tricky")}
          value={action.tricky}
          onChange={(tricky) => onChange({ ...value, action: { ...action, tricky } })}
        />
      );
    case "resist":
      return null;
    default:
      return STANDARD_ACTIONS[action.kind].from === "level" && <TargetField {...props} />;
  }
}

function TargetField({ roller: { view, character }, value: { action, npcId }, onChange }: AimProps): ReactNode {
  const { t } = useTranslation();
  const itemId = "itemId" in action ? action.itemId : null;
  const npcs = knownNpcs(view.npcs).filter(({ id, fallen }) => id === npcId || !fallen);
  const items = ("itemId" in action ? (character.items ?? []) : []).filter(
    (item) => item.id === itemId || (action.kind === "identify" ? !item.identified : isUsable(item)),
  );
  if (npcs.length + items.length === 0 && (npcId ?? itemId) === null) return null;
  const choose = (id: string | null): Aim => {
    const carried = items.some((item) => item.id === id);
    return {
      action: "itemId" in action ? { ...action, itemId: carried ? id : null } : action,
      npcId: carried ? null : id,
    };
  };
  return (
    <SelectField
      name="npcId"
      label={t("world.form.target")}
      options={[
        { value: null, label: t("world.form.other") },
        ...items.map((item) => ({
          value: item.id,
          label: t("world.form.carried", { name: itemName(item) || t("world.form.unknown") }),
        })),
        ...npcs.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      value={itemId ?? npcId}
      onChange={(id) => onChange(choose(id))}
    />
  );
}

interface HeadingProps {
  readonly roller: Roller;
  readonly value: Heading | null;
  readonly onChange: (heading: Heading | null) => void;
}

const keyOf = (heading: Heading | null): string | null => heading && `${heading.npcId} ${heading.closer}`;

/** Outside a fight nobody keeps distances, so there is nothing to ask. */
function HeadingField({ roller, value, onChange }: HeadingProps): ReactNode {
  const { t } = useTranslation();
  const ways = foesFacing(roller).flatMap(({ npc, distance, status }) =>
    [true, false].flatMap((closer) => {
      const heading = { npcId: npc.id, closer };
      const open = status === "fighting" && moved(distance, closer ? -1 : 1) !== distance;
      const words = { name: npc.name, distance: t(`words.distance.${distance}`) };
      const label = t(closer ? "world.form.toward" : "world.form.away", words);
      return open || keyOf(heading) === keyOf(value) ? [{ heading, value: keyOf(heading), label }] : [];
    }),
  );
  if (ways.length === 0) return null;
  return (
    <SelectField
      name="action.heading"
      label={t("world.form.heading")}
      options={[...ways, { value: null, label: t("world.form.nowhere") }]}
      value={keyOf(value)}
      onChange={(key) => onChange(ways.find((way) => way.value === key)?.heading ?? null)}
    />
  );
}
