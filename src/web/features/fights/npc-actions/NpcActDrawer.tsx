import { Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NpcAction } from "../../../../contract/fights/fight.ts";
import type { CharacterView } from "../../../../contract/game/views.ts";
import { figured } from "../../../../referee/effects/figures.ts";
import { distanceTo, fightAt } from "../../../../referee/fights/combatants.ts";
import { actorsIn, type Timing } from "../../../../referee/options/npcs.ts";
import { targetsIn } from "../../../../referee/options/roster.ts";
import { useCommand, useWholeTable } from "../../../client/table.tsx";
import type { SceneForm } from "../../../kit/forms/CommandDrawer.tsx";
import { Pill } from "../../../ui/Chip.tsx";
import { Choice, Group } from "../../../ui/Choice.tsx";
import { Drawer } from "../../../ui/Drawer.tsx";
import { SelectField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/List.tsx";
import { Menu, MenuItem } from "../../../ui/Menu.tsx";
import { Problems } from "../../../ui/ProblemText.tsx";
import { useArrivals, usePlan } from "../plan/use-plan.ts";
import { ActionDrawer, useDeclare } from "./ActionDrawer.tsx";
import { useNpcName } from "./action-text.ts";
import { ACTION_KINDS, blankAction, plainAttack } from "./actions.ts";

const TIMINGS = ["turn", "now"] as const;

interface NpcActDrawerProps extends SceneForm {
  /** Without one, it asks. */
  readonly npcId?: string | undefined;
  readonly start?: Timing;
}

/** What an NPC does. One tap on a character is a plain attack; for all else, a form takes this drawer's place. */
export function NpcActDrawer({ npcId: givenId, start = "turn", ...form }: NpcActDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const { scene, onClose } = form;
  const fight = fightAt(view, scene.id);
  const [timing, setTiming] = useState(fight ? start : "now");
  const [chosenId, setChosenId] = useState(givenId);
  const [detailed, setDetailed] = useState<NpcAction>();
  const { plan } = usePlan(scene.id);
  const { send, problems } = useCommand();
  const declare = useDeclare(scene.id, timing);
  const npcName = useNpcName(scene.id);
  const arrivals = useArrivals(scene.id);
  if (detailed) return <ActionDrawer {...form} timing={timing} start={detailed} />;

  const actors =
    timing === "turn"
      ? [...actorsIn(view, scene.id, timing, plan.foes.existing), ...arrivals]
      : actorsIn(view, scene.id, timing);
  const npcId = chosenId ?? (actors.find(({ id }) => !plan.actions.some((each) => each.npcId === id)) ?? actors[0])?.id;
  const foe = fight?.foes.find((each) => each.npcId === npcId);
  const about = ({ id, conditions, sheet, items, effects }: CharacterView): string =>
    [
      foe && t("desk.distance", { distance: t(`words.distance.${distanceTo(foe, id)}`) }),
      sheet && `${t("words.stat.might")} ${sheet.pools.might}/${figured({ sheet, items, effects }).maxPools.might}`,
      ...new Set(conditions.map(({ kind }) => t(`words.condition.${kind}`))),
    ]
      .filter(Boolean)
      .join(" · ");

  return (
    <Drawer
      title={givenId ? npcName(givenId) : t("gmFight.action.title")}
      subtitle={t(npcId ? `gmFight.action.timings.${timing}.detail` : "gmFight.action.nobody")}
      onClose={onClose}
    >
      {npcId && !givenId && (
        <SelectField
          name="npcId"
          label={t("gmFight.action.who")}
          options={[...new Set([...actors.map(({ id }) => id), npcId])].map((id) => ({
            value: id,
            label: npcName(id),
          }))}
          value={npcId}
          onChange={setChosenId}
        />
      )}
      {fight && !arrivals.some(({ id }) => id === npcId) && (
        <Choice
          name="timing"
          label={t("gmFight.action.when")}
          options={TIMINGS.map((value) => ({ value, label: t(`gmFight.action.timings.${value}.title`) }))}
          value={timing}
          onChange={setTiming}
        />
      )}
      {npcId && (
        <>
          <Group name="characterIds" label={t("gmFight.attack.plain")}>
            <Menu>
              {targetsIn(view, scene).map((character) => (
                <MenuItem
                  key={character.id}
                  icon={Swords}
                  title={character.name}
                  detail={about(character)}
                  onClick={async () => (await declare(send, plainAttack(npcId, [character.id]))) && onClose()}
                />
              ))}
            </Menu>
          </Group>
          <Problems problems={problems} />
          <Fold label={t("gmFight.action.others")}>
            <div className="row">
              {ACTION_KINDS.map((kind) => (
                <Pill key={kind} onClick={() => setDetailed(blankAction(kind, npcId))}>
                  {t(`gmFight.action.kinds.${kind}`)}
                </Pill>
              ))}
            </div>
          </Fold>
        </>
      )}
    </Drawer>
  );
}
