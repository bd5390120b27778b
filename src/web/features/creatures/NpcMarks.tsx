import { EyeOff, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { NpcView } from "../../../contract/game/views.ts";
import { Steps } from "../../kit/entries/Steps.tsx";
import { type Step, when } from "../../kit/entries/step.ts";
import { useWording } from "../../kit/entries/wording.ts";
import { Chip } from "../../ui/Chip.tsx";

/** An NPC's figures, as far as the viewer knows them. For the GM, those that players do not see are violet. */
export function NpcMarks({ npc }: { npc: NpcView }): ReactNode {
  const { t } = useTranslation();
  const { kind, level, otherLevels, health, fallen, hint, understoodBy, complex, tools, secrets } = npc;
  const { list, name } = useWording();
  const knowers = { names: list(understoodBy.map(name)), count: understoodBy.length };
  const creature = kind === "creature";
  const rule = creature ? "fight.npc" : "fight.object";
  const secret = (hidden: boolean): Pick<Step, "tone"> => (hidden ? { tone: "secret" } : {});
  const levelTone = secret(secrets?.levelRevealed === false);
  const steps: Step[] = [
    ...when(level !== null, { rule: "task.level", text: t("npcs.chips.level", { level: level ?? 0 }), ...levelTone }),
    ...otherLevels.map(
      ({ when: use, ...words }): Step => ({
        rule: "fight.npc",
        text: t(`npcs.chips.other.${use}`, words),
        ...levelTone,
      }),
    ),
    ...(health
      ? [{ rule, text: t("npcs.chips.health", health), ...secret(secrets?.healthRevealed === false) } as const]
      : []),
    ...when(knowers.count > 0, { rule: "action.identify", text: t("world.device.understood", knowers) }),
    ...when(complex, { rule: "action.operate", text: t("world.device.complex"), ...secret(knowers.count === 0) }),
    ...when(tools !== "", { rule: "action.disable", text: t("world.device.needs", { tools }) }),
  ];
  if (secrets) {
    const { damage, armor, determined } = secrets;
    steps.push(
      ...when(creature, { rule, text: t("characters.facts.damage", { damage }), tone: "secret" }),
      ...when(armor > 0, { rule: "damage.armor", text: t("chronicle.damage.armor", { armor }), tone: "secret" }),
      ...when(creature && determined, { rule: "team.draw", text: t("npcs.chips.determined"), tone: "secret" }),
    );
  }
  return (
    <div className="row">
      {fallen && <Chip>{t(`npcs.chips.fallen.${kind}`)}</Chip>}
      {secrets && !secrets.known && (
        <Chip tone="secret" icon={EyeOff}>
          {t("npcs.chips.hidden")}
        </Chip>
      )}
      <Steps steps={steps} />
      {hint && <Chip>{t("npcs.chips.hint", { hint: t(`words.hint.${hint}`) })}</Chip>}
      {secrets?.armed && (
        <Chip tone="secret" icon={Zap}>
          {t("npcs.chips.armed")}
        </Chip>
      )}
    </div>
  );
}
