import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { Action } from "../../../contract/world/action.ts";
import { JUMP_STYLES, push } from "../../../rules/index.ts";
import { DecimalField } from "../../ui/DecimalField.tsx";
import { type Bound, binder, Checkbox, SelectField } from "../../ui/Field.tsx";
import { useFormat } from "../../ui/format.ts";

/** What an action's stat or difficulty depends on, whether a player or the GM says it. */
export function ActionFields({ name, value, onChange }: Bound<Action>): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormat();
  const metres = { label: t("world.form.metres"), min: LIMITS.leastMetres, max: LIMITS.metres };
  switch (value.kind) {
    case "disable":
      return <Checkbox label={t("world.form.wreck")} {...binder(value, onChange, name)("wreck")} />;
    case "climb":
      return <Checkbox label={t("surroundings.underFire")} {...binder(value, onChange, name)("underFire")} />;
    case "jump": {
      const field = binder(value, onChange, name);
      const styles = JUMP_STYLES.map((style) => ({ value: style, label: t(`surroundings.jump.${style}`) }));
      return (
        <>
          <DecimalField {...metres} {...field("metres")} />
          <SelectField label={t("world.form.style")} options={styles} {...field("style")} />
        </>
      );
    }
    case "push": {
      const field = binder(value, onChange, name);
      const hint = lacksMetres(value)
        ? undefined
        : t("world.form.drifts", { metres: number(push(value.metres).drift) });
      return (
        <>
          <DecimalField {...metres} {...field("metres")} />
          <Checkbox label={t("world.form.solid")} hint={hint} {...field("solid")} />
        </>
      );
    }
    default:
      return null;
  }
}

/** An action as its form starts out. No distance is presumed. */
export function firstAction(kind: Action["kind"]): Action {
  switch (kind) {
    case "identify":
    case "operate":
      return { kind, itemId: null };
    case "disable":
      return { kind, wreck: false };
    case "climb":
      return { kind, underFire: false };
    case "ride":
      return { kind, tricky: false };
    case "jump":
      return { kind, metres: Number.NaN, style: "standing" };
    case "move":
      return { kind, heading: null };
    case "push":
      return { kind, metres: Number.NaN, solid: true, heading: null };
    default:
      return { kind };
  }
}

export function lacksMetres(action: Action): boolean {
  return "metres" in action && Number.isNaN(action.metres);
}
