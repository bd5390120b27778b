import { Anchor, Orbit } from "lucide-react";
import type { ReactNode } from "react";
import { surroundingsOf } from "../../../referee/rolls/surroundings.ts";
import { useCommand } from "../../client/table.tsx";
import { type Acting, useRoller } from "../../kit/forms/acting.tsx";
import { useToolText } from "../../kit/forms/ToolsDrawer.tsx";
import { MenuItem } from "../../ui/Menu.tsx";
import { Problems } from "../../ui/ProblemText.tsx";

/** gravity.push: holding on, or being left adrift. Neither takes a fight's action. */
export function DriftItem({ scene, character, onClose }: Acting): ReactNode {
  const text = useToolText();
  const { send, problems } = useCommand();
  const roller = useRoller(character, scene.id);
  if (surroundingsOf(roller).gravity !== "zero") return null;
  const adrift = roller.character.drift !== null;
  const toggle = async (): Promise<void> => {
    if (await send("set-adrift", { sceneId: scene.id, characterId: character.id, adrift: !adrift })) onClose();
  };
  return (
    <>
      <MenuItem icon={adrift ? Anchor : Orbit} {...text(adrift ? "world.holdOn" : "world.letGo")} onClick={toggle} />
      <Problems problems={problems} />
    </>
  );
}
