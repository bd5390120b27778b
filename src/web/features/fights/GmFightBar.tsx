import { ChevronUp, Flag, Swords } from "lucide-react";
import { type ReactNode, Suspense, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import { fightAt } from "../../../referee/fights/combatants.ts";
import { useGame } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { DrawerButton, DrawerIconButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { partsOf } from "./plan/plan.ts";
import { useDrafted } from "./plan/use-drafted.ts";
import styles from "./turn/Turn.module.css";

const TurnComposer = lazy(
  async () => (await import("./turn/TurnComposer.tsx")).TurnComposer,
  [
    "absence",
    "characters",
    "creatures",
    "editor",
    "fights",
    "forecast",
    "forms",
    "gmFight",
    "intrusions",
    "pictures",
    "story",
    "world",
  ],
);
export const EndFightDrawer = lazy(
  async () => (await import("./rulings/WindowDrawers.tsx")).EndFightDrawer,
  ["absence", "gmFight", "world"],
);
export const FightMenu = lazy(
  async () => (await import("./rulings/FightMenu.tsx")).FightMenu,
  ["absence", "characters", "creatures", "editor", "fights", "forecast", "forms", "gmFight", "world"],
);

/** A fight at the foot of the GM's scene. The children are the rest of the footer, which gives way to the NPC turn. */
export function GmFightBar({ scene, children }: { scene: SceneView; children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const fight = useGame(({ view }) => fightAt(view, scene.id));
  const { drafted, composing, compose } = useDrafted(scene.id);
  const button = useRef<HTMLButtonElement>(null);
  const composed = useRef(false);
  useEffect(() => {
    if (composed.current && !composing) button.current?.focus();
    composed.current = composing;
  }, [composing]);
  if (!fight) return children;

  const owed = fight.deadline === null;
  const count = drafted ? partsOf(drafted).length : 0;
  const bar = (
    <>
      {owed && !fight.foesStand && (
        <DrawerButton
          look="primary"
          icon={Flag}
          opens={(onClose) => <EndFightDrawer sceneId={scene.id} onClose={onClose} />}
        >
          {t("desk.fight.won")}
        </DrawerButton>
      )}
      <div className={styles.bar}>
        <Button
          ref={button}
          look={owed && fight.foesStand ? "primary" : "secondary"}
          icon={Swords}
          busy={composing}
          onClick={() => compose(true)}
        >
          {t(owed ? "desk.fight.turn" : "desk.fight.prepare")}
          {count > 0 && ` · ${count}`}
        </Button>
        <DrawerIconButton
          icon={ChevronUp}
          label={t("desk.fight.menu")}
          opens={(onClose) => <FightMenu scene={scene} onClose={onClose} />}
        />
      </div>
      {children}
    </>
  );
  if (!composing) return bar;
  return (
    <Suspense fallback={bar}>
      <TurnComposer scene={scene} fight={fight} />
    </Suspense>
  );
}
