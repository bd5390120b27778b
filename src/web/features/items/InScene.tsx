import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView, SceneView } from "../../../contract/game/views.ts";
import { fightOf } from "../../../referee/rolls/foes.ts";
import { castOf } from "../../client/people.ts";
import { openScenes } from "../../client/scenes.ts";
import { useTable } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { Drawer } from "../../ui/Drawer.tsx";

interface InSceneProps {
  readonly character: CharacterView;
  readonly onClose: () => void;
  readonly children: (scene: SceneView) => ReactNode;
}

/** What is done from a sheet happens in a scene: the character's fight, their only scene, or one that is asked for. */
export function InScene({ character: { id, name }, onClose, children }: InSceneProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const scenes = openScenes(view).filter(
    (scene) => !scene.hidden && castOf(view, scene).some((other) => other.id === id),
  );
  const [scene, setScene] = useState(
    scenes.length === 1 ? scenes[0] : scenes.find((each) => fightOf(view, each.id, id)),
  );
  if (scene) return children(scene);
  return (
    <Drawer title={t("inventory.scene")} onClose={onClose}>
      {scenes.length === 0 && <p>{t("inventory.noScene", { name })}</p>}
      {scenes.toReversed().map((each) => (
        <Button key={each.id} onClick={() => setScene(each)}>
          {each.name}
        </Button>
      ))}
    </Drawer>
  );
}
