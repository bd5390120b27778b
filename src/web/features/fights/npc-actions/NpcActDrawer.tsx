import { Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NpcAction } from "../../../../contract/fights/fight.ts";
import type { CharacterView } from "../../../../contract/game/views.ts";
import { figured } from "../../../../referee/effects/figures.ts";
import { distanceTo, fightAt, stanceOf } from "../../../../referee/fights/combatants.ts";
import { groupsOf } from "../../../../referee/fights/groups.ts";
import type { Timing } from "../../../../referee/options/npcs.ts";
import { companionsAt, targetsIn } from "../../../../referee/options/roster.ts";
import { nameOf } from "../../../client/people.ts";
import { useCommand, useWholeTable } from "../../../client/table.tsx";
import type { SceneForm } from "../../../kit/forms/CommandDrawer.tsx";
import { Pill } from "../../../ui/Chip.tsx";
import { Choice, Group } from "../../../ui/Choice.tsx";
import { Drawer } from "../../../ui/Drawer.tsx";
import { Checkbox, SelectField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/List.tsx";
import { Menu, MenuItem } from "../../../ui/Menu.tsx";
import { Problems } from "../../../ui/ProblemText.tsx";
import type { Deed } from "../plan/deeds.ts";
import { usePlan } from "../plan/use-plan.ts";
import { ActionDrawer, useDeclare } from "./ActionDrawer.tsx";
import { useNpcName } from "./action-text.ts";
import { ACTION_KINDS, attackWith, blankAction, plainAttack } from "./actions.ts";
import { useActors } from "./use-actors.ts";

const TIMINGS = ["turn", "now"] as const;

interface NpcActDrawerProps extends SceneForm {
  /** An NPC or a group. Without one, it asks. */
  readonly npcId?: string | undefined;
  readonly start?: Timing;
}

/** What an NPC or a group does. One tap on a character is an attack; for all else, a form takes this drawer's place. */
export function NpcActDrawer({ npcId: givenId, start = "turn", ...form }: NpcActDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const { scene, onClose } = form;
  const fight = fightAt(view, scene.id);
  const [timing, setTiming] = useState(fight ? start : "now");
  const [chosenId, setChosenId] = useState(givenId);
  const [detailed, setDetailed] = useState<Deed>();
  const [attackName, setAttackName] = useState<string>();
  const [besides, setBesides] = useState(false);
  const { plan } = usePlan(scene.id);
  const { send, problems } = useCommand();
  const declare = useDeclare(scene.id, timing);
  const npcName = useNpcName(scene.id);
  const actors = useActors(scene.id, timing);
  if (detailed) return <ActionDrawer {...form} timing={timing} start={detailed} besides={besides} />;

  const options = groupsOf(actors)
    .filter(({ id }) => !givenId || id === givenId)
    .flatMap(({ id, name, members }) => [
      ...(members.length > 1 ? [{ value: id, label: `${name} × ${members.length}` }] : []),
      ...members.map((member) => ({ value: member.id, label: member.name })),
    ]);
  // Any object may act, as a trap does, but a creature is likelier even if it has something to do already.
  const creatures = actors.filter(({ npc }) => npc.kind !== "object");
  const idle = timing === "turn" && creatures.find(({ id }) => !plan.actions.some((each) => each.npcId === id));
  const whoId = chosenId ?? (idle || (creatures.find(({ hostile }) => hostile) ?? actors[0]))?.id;
  const acting = actors.filter(({ id, group }) => id === whoId || group?.id === whoId);
  const npcId = acting[0]?.id ?? whoId;
  const npcIds = acting.length > 0 ? acting.map(({ id }) => id) : npcId ? [npcId] : [];
  const deed = (action: NpcAction): Deed => ({ action, npcIds });
  const attacks = acting[0]?.npc.attacks ?? [];
  const kept = attacks.find(({ name }) => name === attackName) ?? attacks[0];
  const attack = (id: string, targets: string[]): NpcAction =>
    kept ? attackWith(kept, id, targets) : plainAttack(id, targets);
  const busy = timing === "turn" && plan.actions.some((each) => each.kind !== "move" && npcIds.includes(each.npcId));
  const foe = npcId === undefined ? undefined : stanceOf(fight, npcId);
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
      title={givenId ? (options[0]?.label ?? npcName(givenId)) : t("gmFight.action.title")}
      subtitle={t(npcId ? `gmFight.action.timings.${timing}.detail` : "gmFight.action.nobody")}
      onClose={onClose}
    >
      {whoId && (!givenId || options.length > 1) && (
        <SelectField
          name="npcId"
          label={t("gmFight.action.who")}
          options={
            options.some(({ value }) => value === whoId)
              ? options
              : [...options, { value: whoId, label: npcName(whoId) }]
          }
          value={whoId}
          onChange={setChosenId}
        />
      )}
      {fight && acting[0]?.arrivesIn === undefined && (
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
          {busy && (
            <Checkbox name="besides" label={t("gmFight.action.besides")} value={besides} onChange={setBesides} />
          )}
          {kept && (
            <Choice
              name="attack"
              label={t("gmFight.attack.with")}
              size="wide"
              options={attacks.map(({ name }) => ({ value: name, label: name }))}
              value={kept.name}
              onChange={setAttackName}
            />
          )}
          <Group name="characterIds" label={t("gmFight.attack.plain")}>
            <Menu>
              {[...targetsIn(view, scene), ...companionsAt(view, scene)].map((character) => (
                <MenuItem
                  key={character.id}
                  icon={Swords}
                  title={character.name}
                  detail={
                    "sheet" in character
                      ? about(character)
                      : t("chronicle.companion.does.joins", {
                          name: character.name,
                          other: nameOf(view, character.companionOf ?? ""),
                        })
                  }
                  onClick={async () => (await declare(send, deed(attack(npcId, [character.id])), besides)) && onClose()}
                />
              ))}
            </Menu>
          </Group>
          <Problems problems={problems} />
          <Fold label={t("gmFight.action.others")}>
            <div className="row">
              {ACTION_KINDS.map((kind) => (
                <Pill
                  key={kind}
                  onClick={() => setDetailed(deed(kind === "attack" ? attack(npcId, []) : blankAction(kind, npcId)))}
                >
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
