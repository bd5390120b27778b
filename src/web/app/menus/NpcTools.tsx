import {
  Handshake,
  LogIn,
  MoveHorizontal,
  PawPrint,
  Pencil,
  Skull,
  SlidersHorizontal,
  Sparkle,
  Star,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Foe } from "../../../contract/fights/fight.ts";
import type { NpcView } from "../../../contract/game/views.ts";
import { distanceTo, fightAt, stanceOf } from "../../../referee/fights/combatants.ts";
import { actorsIn, reservesFor } from "../../../referee/options/npcs.ts";
import { companionsAt, targetsIn } from "../../../referee/options/roster.ts";
import { useWholeTable } from "../../client/table.tsx";
import { BondDrawer } from "../../features/creatures/BondDrawer.tsx";
import { NpcDrawer } from "../../features/creatures/NpcDrawer.tsx";
import { ModifierDrawer } from "../../features/effects/ModifierDrawer.tsx";
import { PlaceEffects } from "../../features/effects/place-effects.ts";
import { DistanceChoice } from "../../features/fights/fields/DistanceChoice.tsx";
import { AddFoesDrawer } from "../../features/fights/foes/FoesDrawers.tsx";
import { SideDrawer } from "../../features/fights/foes/SideDrawer.tsx";
import { NpcActDrawer } from "../../features/fights/npc-actions/NpcActDrawer.tsx";
import { AfflictDrawer } from "../../features/fights/rulings/HarmDrawers.tsx";
import { CommandDrawer, type SceneForm } from "../../kit/forms/CommandDrawer.tsx";
import { type Tools, ToolsDrawer, useToolText } from "../../kit/forms/ToolsDrawer.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { byName } from "../../ui/Field.tsx";

type NpcForm = SceneForm & { readonly npc: NpcView };

/** What the GM can do to an NPC, or have it do. */
export function NpcTools({ npc, ...form }: NpcForm): ReactNode {
  const { view } = useWholeTable();
  const text = useToolText();
  const { scene, onClose } = form;
  const { id: npcId, name, fallen, secrets } = npc;
  const fight = fightAt(view, scene.id);
  const foe = stanceOf(fight, npcId);
  const among = (npcs: readonly NpcView[]): boolean => npcs.some(({ id }) => id === npcId);
  const tools: Tools = [
    fight &&
      among(reservesFor(view, scene.id)) && {
        icon: LogIn,
        ...text("gmFight.bringIn"),
        form: <AddFoesDrawer {...form} npcId={npcId} />,
      },
    among(actorsIn(view, scene.id, "now")) && {
      icon: Skull,
      ...text("gmFight.actNow"),
      form: <NpcActDrawer {...form} npcId={npcId} start="now" />,
    },
    foe && { icon: MoveHorizontal, ...text("gmFight.place"), form: <DistanceDrawer {...form} npc={npc} foe={foe} /> },
    foe && !npc.companionOf && { icon: Handshake, ...text("gmFight.side"), form: <SideDrawer {...form} npc={npc} /> },
    secrets?.known &&
      !fallen && { icon: Star, ...text("gmFight.afflict"), form: <AfflictDrawer {...form} holderId={npcId} /> },
    {
      icon: SlidersHorizontal,
      ...text("effects.modifier"),
      form: <ModifierDrawer holderId={npcId} onClose={onClose} />,
    },
    { icon: Sparkle, ...text("effects.place"), form: <PlaceEffects holderId={npcId} onClose={onClose} /> },
    npc.kind === "creature" && {
      icon: PawPrint,
      ...text("companions.bond"),
      form: <BondDrawer npc={npc} onClose={onClose} />,
    },
    { icon: Pencil, ...text("gmFight.edit"), form: <NpcDrawer npcId={npcId} onClose={onClose} /> },
  ];
  return <ToolsDrawer title={name} tools={tools} onClose={onClose} />;
}

/** fight.range */
function DistanceDrawer({ scene, npc, foe, onClose }: NpcForm & { foe: Foe }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const fighters = [...targetsIn(view, scene), ...companionsAt(view, scene)];
  const [characterId, setCharacterId] = useState<string | null>(null);
  const [chosen, setChosen] = useState<Foe["distance"]>();
  const distance = chosen ?? (characterId === null ? foe.distance : distanceTo(foe, characterId));
  return (
    <CommandDrawer
      title={t("gmFight.distanceOf", { name: npc.name })}
      subtitle={t("gmFight.place.detail")}
      action={t("gmFight.place.title")}
      icon={MoveHorizontal}
      onSend={(send) => send("set-distance", { npcId: npc.id, characterId, distance })}
      onClose={onClose}
    >
      <Choice
        name="characterId"
        label={t("gmFight.place.from")}
        options={[{ value: null, label: t("forms.everyone") }, ...byName(fighters)]}
        value={characterId}
        onChange={setCharacterId}
      />
      <DistanceChoice name="distance" value={distance} onChange={setChosen} />
    </CommandDrawer>
  );
}
