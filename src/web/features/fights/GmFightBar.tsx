import { Flag, Swords } from "lucide-react";
import { type ReactNode, Suspense, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import { fightAt } from "../../../referee/fights/combatants.ts";
import { useGame } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { DrawerButton, DrawerIconButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";
import styles from "./GmFightBar.module.css";
import { partsOf } from "./plan/plan.ts";
import { useDrafted } from "./plan/use-drafted.ts";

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
  ["absence", "characters", "commitment", "creatures", "editor", "fights", "forecast", "forms", "gmFight", "world"],
);

interface GmFightBarProps {
  readonly scene: SceneView;
  readonly above: ReactNode;
  /** The rest of its line. */
  readonly children: ReactNode;
}

/** A fight at the foot of the GM's scene, all of which gives way to the NPC turn. */
export function GmFightBar({ scene, above, children }: GmFightBarProps): ReactNode {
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
  const won = owed && !fight.foesStand;
  const count = drafted ? partsOf(drafted).length : 0;
  const bar = (
    <>
      {above}
      <div className={styles.bar}>
        {won && (
          <DrawerButton look="primary" opens={(onClose) => <EndFightDrawer sceneId={scene.id} onClose={onClose} />}>
            {t("desk.fight.won")}
          </DrawerButton>
        )}
        <Button
          ref={button}
          look={owed && !won ? "primary" : "secondary"}
          icon={Swords}
          busy={composing}
          onClick={() => compose(true)}
        >
          <span className={won ? "visually-hidden" : undefined}>
            {t(owed ? "desk.fight.turn" : "desk.fight.prepare")}
            {count > 0 && ` · ${count}`}
          </span>
        </Button>
        <DrawerIconButton
          icon={Flag}
          label={t("desk.fight.menu")}
          opens={(onClose) => <FightMenu scene={scene} onClose={onClose} />}
        />
        {children}
      </div>
    </>
  );
  if (!composing) return bar;
  return (
    <Suspense fallback={bar}>
      <TurnComposer scene={scene} fight={fight} />
    </Suspense>
  );
}
