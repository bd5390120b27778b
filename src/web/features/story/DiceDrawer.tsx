import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import { formatDice, parseDice } from "../../../rules/index.ts";
import { useTable } from "../../client/table.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { Pill } from "../../ui/Chip.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { TextField } from "../../ui/Field.tsx";

const USUAL = ["1d6", "1d20", "1d100"] as const;

interface DiceDrawerProps {
  readonly scene: SceneView;
  /** Null to roll in one's own name. */
  readonly characterId: string | null;
  readonly onClose: () => void;
}

/** Dice that no rule reads. */
export function DiceDrawer({ scene, characterId, onClose }: DiceDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { gm } = useTable();
  const [dice, setDice] = useState("1d20");
  const [label, setLabel] = useState("");
  const [open, setOpen] = useState(true);
  const parsed = parseDice(dice);
  const expression = parsed ? formatDice(parsed) : "";
  return (
    <CommandDrawer
      title={t("forms.act.dice.title")}
      subtitle={t("forms.act.dice.detail")}
      action={t("forms.dice.action", { dice: expression }).trim()}
      icon={Dices}
      onSend={(send) =>
        send("roll-dice", { sceneId: scene.id, audience: open ? "everyone" : [], characterId, dice, label })
      }
      onClose={onClose}
    >
      <TextField
        name="dice"
        label={t("forms.dice.dice")}
        hint={t("forms.dice.example")}
        autoCapitalize="none"
        value={dice}
        onChange={setDice}
      />
      <div className="row">
        {USUAL.map((usual) => (
          <Pill key={usual} pressed={usual === expression} onClick={() => setDice(usual)}>
            {usual}
          </Pill>
        ))}
      </div>
      <TextField name="label" label={t("forms.dice.label")} value={label} onChange={setLabel} />
      <Choice
        name="audience"
        label={t("forms.dice.audience")}
        options={[
          { value: true, label: t("forms.dice.open") },
          { value: false, label: t(gm ? "forms.dice.onlyMe" : "forms.dice.onlyGm") },
        ]}
        value={open}
        onChange={setOpen}
      />
    </CommandDrawer>
  );
}
