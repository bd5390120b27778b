import { Dices, Footprints, Hand, ListChecks, PawPrint, Swords, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CommandInput } from "../../../contract/game/commands.ts";
import type { GameView, NpcView } from "../../../contract/game/views.ts";
import { distanceTo, fightAt, fightOf, foesIn, isFighting } from "../../../referee/fights/combatants.ts";
import { strikeRefusal } from "../../../referee/options/companions.ts";
import { livingIn } from "../../../referee/options/scenes.ts";
import { useWholeTable } from "../../client/table.tsx";
import { CommandDrawer, type SceneForm } from "../../kit/forms/CommandDrawer.tsx";
import { type Tools, ToolsDrawer, useToolText } from "../../kit/forms/ToolsDrawer.tsx";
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

export function AttackMenu({ turn, npc, onClose }: Acting): ReactNode {
  const { t } = useTranslation();
  const tools: Tools = foesFor(useWholeTable().view, turn.sceneId, npc).map(
    (foe) =>
      foe.near && {
        icon: Swords,
        title: foe.npc.name,
        detail: t(`words.distance.${distanceTo(foe, npc.id)}`),
        run: (send) => send("companion-act", { ...turn, deed: { kind: "attack", targetId: foe.npc.id } }),
      },
  );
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
