import { Lock } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../contract/common/primitives.ts";
import type { SceneView } from "../../../contract/game/views.ts";
import { castOf, nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { Pill } from "../../ui/Chip.tsx";
import { Group } from "../../ui/Choice.tsx";
import { useFormat } from "../../ui/format.ts";
import { Fold } from "../../ui/List.tsx";
import { recipientsOf } from "./readers.ts";

interface AudiencePickerProps {
  /** Without one, every character is offered. */
  readonly scene?: SceneView;
  readonly value: Audience;
  readonly onChange: (value: Audience) => void;
  /** The characters who act or are acted on, whom the server always adds. */
  readonly except?: string | readonly string[] | undefined;
}

/** Dropping the last recipient leaves the GM alone: only a tap on "everyone" makes anything public. */
export function AudiencePicker({ scene, value, onChange, except }: AudiencePickerProps): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("members", "characters");
  const { list } = useFormat();
  const always = [except ?? []].flat();
  const secret = value !== "everyone";
  const ids = secret ? value : [];
  // A reply may bring readers from outside the cast, who must be on show to be removed.
  const offered = recipientsOf(view, [...new Set([...castOf(view, scene).map(({ id }) => id), ...ids])]).filter(
    (id) => !always.includes(id),
  );
  const alone = secret && !offered.some((id) => ids.includes(id));
  const readers = list(always.map((id) => nameOf(view, id)));
  const gmAlone = readers ? t("scene.audience.only", { readers }) : t("scene.audience.onlyMe");
  return (
    <Group
      name="audience"
      label={t("scene.audience.label")}
      hint={secret && !gm ? t("scene.audience.gmReadsAll") : undefined}
    >
      <div className="row">
        <Pill pressed={!secret} onClick={() => onChange("everyone")}>
          {t("scene.audience.everyone")}
        </Pill>
        {offered.map((id) => (
          <Pill
            key={id}
            tone={ids.includes(id) ? "secret" : "plain"}
            pressed={ids.includes(id)}
            onClick={() => onChange(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id])}
          >
            {nameOf(view, id)}
          </Pill>
        ))}
        <Pill tone={alone ? "secret" : "plain"} icon={Lock} pressed={alone} onClick={() => onChange([])}>
          {gm ? gmAlone : t("scene.audience.onlyGm")}
        </Pill>
      </div>
    </Group>
  );
}

/** Folded away, but saying whether the action is private. */
export function AudienceFold(picker: ComponentProps<typeof AudiencePicker>): ReactNode {
  const { t } = useTranslation();
  return (
    <Fold label={t(picker.value === "everyone" ? "forms.seenByAll" : "forms.seenBySome")}>
      <AudiencePicker {...picker} />
    </Fold>
  );
}
