import { Crosshair, Dices, Footprints, Hand, ListChecks, PawPrint, Swords, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CommandInput } from "../../../contract/game/commands.ts";
import type { GameView, NpcView } from "../../../contract/game/views.ts";
import { distanceTo, fightAt, fightOf, foesIn, isFighting } from "../../../referee/fights/combatants.ts";
import { groupsOf } from "../../../referee/fights/groups.ts";
import { strikeRefusal } from "../../../referee/options/companions.ts";
import { livingIn } from "../../../referee/options/scenes.ts";
import { playable } from "../../client/people.ts";
import { useWholeTable } from "../../client/table.tsx";
import { CommandDrawer, type SceneForm } from "../../kit/forms/CommandDrawer.tsx";
import { type Tool, type Tools, ToolsDrawer, useToolText } from "../../kit/forms/ToolsDrawer.tsx";
import { habitsOf } from "../../kit/game/habits.ts";
import { likeliestFoes } from "../../kit/game/likeliest-foes.ts";
import { Choice } from "../../ui/Choice.tsx";
import { byName, TextField } from "../../ui/Field.tsx";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { OrdersDrawer } from "./OrdersDrawer.tsx";

interface Acting {
  readonly turn: Omit<CommandInput<"companion-act">, "deed">;
  readonly npc: NpcView;
  readonly onClose: () => void;
}

type Foe = ReturnType<typeof foesIn>[number] & { readonly near: boolean };

/** The standing foes that its player can see, and whether it reaches each. */
export function foesFor(view: GameView, sceneId: string, { id, companion }: NpcView): Foe[] {
  return foesIn(view, fightAt(view, sceneId))
    .filter(({ npc }) => !npc.fallen && npc.secrets?.known !== false)
    .map((foe) => ({ ...foe, near: !strikeRefusal(id, companion?.ranged ?? false, { ...foe, ...foe.npc }) }));
}

interface ItemsProps extends SceneForm {
  readonly characterId: string;
  readonly onPick: (form: ReactNode) => void;
}

/** For the menu of a character's actions: each of their companions that can act now. */
export function CompanionItems({ scene, characterId, onPick, onClose }: ItemsProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const able = view.npcs.flatMap((npc) => {
    if (npc.companionOf !== characterId || npc.fallen) return [];
    const owed = view.decisions.find(({ kind, companionId }) => kind === "companion-action" && companionId === npc.id);
    const turn = { sceneId: scene.id, npcId: npc.id, decisionId: owed?.id ?? null };
    return (owed ? owed.entry.sceneId === scene.id : !isFighting(view, npc.id)) ? [{ npc, turn }] : [];
  });
  if (able.length === 0) return null;
  return (
    <Menu>
      {able.map(({ npc, turn }) => (
        <MenuItem
          key={npc.id}
          awaited={turn.decisionId !== null}
          icon={PawPrint}
          title={t("companions.actWith", { name: npc.name })}
          detail={t("companions.actWithDetail")}
          onClick={() => onPick(<CompanionMenu turn={turn} npc={npc} onClose={onClose} />)}
        />
      ))}
    </Menu>
  );
}

/** All that a companion can do in a scene. */
export function CompanionMenu(props: Acting): ReactNode {
  const { view } = useWholeTable();
  const text = useToolText();
  const { turn, npc, onClose } = props;
  const fighting = fightOf(view, turn.sceneId, npc.id) !== undefined;
  const foes = fighting ? foesFor(view, turn.sceneId, npc) : [];
  const tools: Tools = [
    foes.some(({ near }) => near) && { icon: Swords, ...text("companions.attack"), form: <AttackMenu {...props} /> },
    { icon: Users, ...text("companions.help"), form: <WordsDrawer {...props} kind="help" /> },
    { icon: Dices, ...text("companions.task"), form: <WordsDrawer {...props} kind="task" /> },
    foes.length > 0 && { icon: Footprints, ...text("companions.move"), form: <MoveMenu {...props} /> },
    fighting && {
      icon: Hand,
      ...text("companions.pass"),
      run: (send) => send("companion-act", { ...turn, deed: { kind: "pass" } }),
    },
    { icon: ListChecks, ...text("companions.orders"), form: <OrdersDrawer npc={npc} onClose={onClose} /> },
  ];
  return <ToolsDrawer title={npc.name} tools={tools} onClose={onClose} />;
}

/** A group is offered as one, and its member is the one that the companion's character would pick. */
export function AttackMenu({ singly = false, ...props }: Acting & { singly?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const text = useToolText();
  const { turn, npc, onClose } = props;
  const near = foesFor(view, turn.sceneId, npc).flatMap((foe) =>
    foe.near ? { ...foe.npc, distance: distanceTo(foe, npc.id) } : [],
  );
  const character = playable(view).find(({ id }) => id === npc.companionOf);
  const likeliest = character ? likeliestFoes({ view, sceneId: turn.sceneId, character }, habitsOf(character.id)) : [];
  const attack = ({ id: targetId, name, distance }: (typeof near)[number]): Tool => ({
    icon: Swords,
    title: name,
    detail: t(`words.distance.${distance}`),
    run: (send) => send("companion-act", { ...turn, deed: { kind: "attack", targetId } }),
  });
  const groups = groupsOf(near).map(({ name, members }): Tool => {
    const [member = members[0]] = likeliest.flatMap((foe) => members.filter(({ id }) => id === foe.npc.id));
    if (members.length === 1) return attack(member);
    return { ...attack(member), title: `${name} × ${members.length}`, detail: member.name };
  });
  const one = { icon: Crosshair, ...text("companions.single"), form: <AttackMenu {...props} singly /> };
  const tools = singly ? near.map(attack) : [...groups, groups.length < near.length && one];
  return <ToolsDrawer title={t("companions.whom", { name: npc.name })} tools={tools} onClose={onClose} />;
}

/** Foes at one distance stand together, so it offers the first of each. */
function MoveMenu({ turn, npc, onClose }: Acting): ReactNode {
  const { t } = useTranslation();
  const foes = foesFor(useWholeTable().view, turn.sceneId, npc);
  const tools: Tools = foes.flatMap((foe) => {
    const distance = distanceTo(foe, npc.id);
    if (foes.find((other) => distanceTo(other, npc.id) === distance) !== foe) return [];
    return [true, false].map(
      (closer): Tools[number] =>
        distance !== (closer ? "immediate" : "beyond") && {
          icon: Footprints,
          title: t(closer ? "companions.closer" : "companions.away", { foe: foe.npc.name }),
          detail: t(`words.distance.${distance}`),
          run: (send) => send("companion-act", { ...turn, deed: { kind: "move", targetId: foe.npc.id, closer } }),
        },
    );
  });
  return <ToolsDrawer title={t("companions.move.title")} subtitle={npc.name} tools={tools} onClose={onClose} />;
}

/** Help and a task both need the task's name. */
function WordsDrawer({ turn, npc, kind, onClose }: Acting & { kind: "help" | "task" }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const allies = livingIn(view.characters, view.scenes.find(({ id }) => id === turn.sceneId)?.cast ?? []);
  const [allyId, setAllyId] = useState(npc.companionOf ?? "");
  const [words, setWords] = useState("");
  const deed = kind === "help" ? { kind, allyId, task: words } : { kind, title: words };
  return (
    <CommandDrawer
      title={t(`companions.${kind}.title`)}
      subtitle={`${npc.name} · ${t(`companions.${kind}.detail`)}`}
      action={t(`companions.${kind}.action`)}
      onSend={(send) => send("companion-act", { ...turn, deed })}
      onClose={onClose}
    >
      {kind === "help" && (
        <Choice
          name="deed.allyId"
          label={t("companions.help.ally")}
          options={byName(allies)}
          value={allyId}
          onChange={setAllyId}
        />
      )}
      <TextField
        name={kind === "help" ? "deed.task" : "deed.title"}
        label={t(`companions.${kind}.what`)}
        value={words}
        onChange={setWords}
      />
    </CommandDrawer>
  );
}
