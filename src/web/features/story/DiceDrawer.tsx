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
      title={t("play.act.dice.title")}
      subtitle={t("play.act.dice.detail")}
      action={t("play.dice.action", { dice: expression }).trim()}
      icon={Dices}
      onSend={(send) =>
        send("roll-dice", { sceneId: scene.id, audience: open ? "everyone" : [], characterId, dice, label })
      }
      onClose={onClose}
    >
      <TextField
        name="dice"
        label={t("play.dice.dice")}
        hint={t("play.dice.example")}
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
      <TextField name="label" label={t("play.dice.label")} value={label} onChange={setLabel} />
      <Choice
        name="audience"
        label={t("play.dice.audience")}
        options={[
          { value: true, label: t("play.dice.open") },
          { value: false, label: t(gm ? "play.dice.onlyMe" : "play.dice.onlyGm") },
        ]}
        value={open}
        onChange={setOpen}
      />
    </CommandDrawer>
  );
}
