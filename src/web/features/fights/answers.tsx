import type { TFunction } from "i18next";
import { Dices, Hand, type LucideIcon, Shield, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { takesBySurprise } from "../../../referee/fights/combatants.ts";
import { actionRefusal, participantOf } from "../../../referee/options/action.ts";
import { batchOf } from "../../../referee/options/batches.ts";
import { D20, extraDamage } from "../../../rules/index.ts";
import { type AnswerProps, type Asked, askedOf, type Shortcut, useOpenAct } from "../../kit/decisions/answer.tsx";
import { Halted } from "../../kit/decisions/Halted.tsx";
import { Button } from "../../ui/Button.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const ReactionDrawer = lazy(
  async () => (await import("./ReactionDrawer.tsx")).ReactionDrawer,
  ["commitment", "fights", "forms", "teamwork"],
);
const AttackDrawer = lazy(
  async () => (await import("./attack/AttackDrawer.tsx")).AttackDrawer,
  ["characters", "commitment", "fights", "forms", "items", "teamwork"],
);
const DefendAllDrawer = lazy(
  async () => (await import("./DefendAllDrawer.tsx")).DefendAllDrawer,
  ["commitment", "fights", "forms", "teamwork"],
);

/** The form for several attacks at once, if there are several. */
function againstAll(asked: Asked): (Pick<Shortcut, "opens"> & { count: number }) | undefined {
  const [character] = askedOf(asked);
  const batch = batchOf(asked.view, asked.decision);
  const strikes = batch.flatMap(({ entry }) => (entry.kind === "strike" ? [entry] : []));
  // There is nothing to pick for an attack that comes by surprise.
  const lead = strikes.find((strike) => !takesBySurprise(strike)) ?? strikes[0];
  if (!character || !lead || batch.length < 2) return undefined;
  return {
    count: batch.length,
    opens: (onClose) => <DefendAllDrawer lead={lead} decisions={batch} character={character} onClose={onClose} />,
  };
}

export function defenceShortcut(asked: Asked, t: TFunction): Shortcut | undefined {
  // Whoever was stopped short is first told why.
  if (batchOf(asked.view, asked.decision).some(({ halted }) => halted)) return undefined;
  const all = againstAll(asked);
  if (!all) return reactionShortcut("defence", asked);
  return { icon: Shield, title: t("decisions.attacked", { times: all.count }), opens: all.opens };
}

export function reactionShortcut(kind: Reaction, asked: Asked): Shortcut | undefined {
  const [character] = askedOf(asked);
  return (
    character && {
      icon: REACTION_ICONS[kind],
      opens: (onClose) => <ReactionDrawer decision={asked.decision} character={character} onClose={onClose} />,
    }
  );
}

export function actionShortcut(asked: Asked, t: TFunction): Shortcut | undefined {
  const { view, decision } = asked;
  const [character] = askedOf(asked);
  const scene = view.scenes.find(({ id }) => id === decision.entry.sceneId);
  if (!character || !scene || actionRefusal(participantOf(view, scene.id, character))) return undefined;
  return {
    icon: Swords,
    title: t("decisions.yourAttack"),
    opens: (onClose) => <AttackDrawer scene={scene} character={character} onClose={onClose} />,
  };
}

/** defence.roll. Away from an attack's own card, several are met at once unless the player would rather not. */
export function DefenceAnswer(props: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const { decision, onCard } = props;
  const [character] = askedOf(props);
  if (onCard) return <ReactionAnswer {...props} kind="defence" />;
  const all = againstAll(props);
  return (
    <>
      <Halted {...props} />
      {character && all ? (
        <div className="columns">
          <DrawerButton look="primary" opens={all.opens}>
            {t("decisions.defendAll", { attacks: all.count })}
          </DrawerButton>
          <DrawerButton
            opens={(onClose) => <ReactionDrawer decision={decision} character={character} onClose={onClose} />}
          >
            {t("decisions.defendOne")}
          </DrawerButton>
        </div>
      ) : (
        <ReactionAnswer {...props} kind="defence" />
      )}
    </>
  );
}

/** fight.initiative, defence.roll, fight.intercept */
export function ReactionAnswer({ kind, ...props }: AnswerProps & { kind: Reaction }): ReactNode {
  const { t } = useTranslation();
  const { decision, command, onCard } = props;
  const [character] = askedOf(props);
  if (!character) return null;
  return (
    <div className="columns">
      <DrawerButton
        look={onCard ? "secondary" : "primary"}
        icon={REACTION_ICONS[kind]}
        opens={(onClose) => <ReactionDrawer decision={decision} character={character} onClose={onClose} />}
      >
        {t(`decisions.ask.${kind}.action`)}
      </DrawerButton>
      {kind === "intercept" && (
        <Button
          busy={command.busy}
          onClick={() => command.send("intercept", { decisionId: decision.id, commitment: null })}
        >
          {t("decisions.letBy")}
        </Button>
      )}
    </div>
  );
}

/** An attack is the likeliest action, so it has a button of its own whenever one can be made. */
export function ActionAnswer(props: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const openAct = useOpenAct();
  const { view, decision } = props;
  const [character] = askedOf(props);
  const scene = view.scenes.find(({ id }) => id === decision.entry.sceneId);
  if (!character || !scene) return null;
  const attacks = actionShortcut(props, t);
  return (
    <div className="columns">
      {attacks && (
        <DrawerButton look="primary" icon={Swords} opens={attacks.opens}>
          {t("decisions.attack")}
        </DrawerButton>
      )}
      <Button look={attacks ? "secondary" : "primary"} onClick={() => openAct({ scene, characterId: character.id })}>
        {t(attacks ? "decisions.otherAction" : "decisions.ask.action.action")}
      </Button>
    </div>
  );
}

/** roll.damage, under its house rule. */
export function AttackEffectAnswer({ decision: { id: decisionId, entry }, command }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  if (entry.kind !== "task" || entry.die === null) return null;
  const answer = (effect: boolean) => () => command.send("answer-attack-effect", { decisionId, effect });
  return (
    <div className="columns">
      <Button look="primary" busy={command.busy} onClick={answer(false)}>
        {t("decisions.takeDamage", { damage: extraDamage(entry.die, false) })}
      </Button>
      <Button busy={command.busy} onClick={answer(true)}>
        {t(`decisions.takeEffect.${entry.die === D20 ? "major" : "minor"}`)}
      </Button>
    </div>
  );
}

/** The rolls that a fight asks of a character, and that do not take their action. */
export type Reaction = "initiative" | "defence" | "intercept";
export const REACTION_ICONS: Readonly<Record<Reaction, LucideIcon>> = {
  initiative: Dices,
  defence: Shield,
  intercept: Hand,
};
