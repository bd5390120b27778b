import { Dices, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { batchOf } from "../../../referee/options/batches.ts";
import { alliesOf } from "../../../referee/options/scenes.ts";
import { canPay } from "../../../referee/options/xp.ts";
import { REROLL_XP } from "../../../rules/index.ts";
import { nameOf } from "../../client/people.ts";
import { type AnswerProps, askedOf, EachAsked } from "../../kit/decisions/answer.tsx";
import { Halted } from "../../kit/decisions/Halted.tsx";
import { Button } from "../../ui/Button.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const TakeDrawer = lazy(async () => (await import("./TakeDrawer.tsx")).TakeDrawer, ["commitment", "forms", "teamwork"]);
const RerollsDrawer = lazy(async () => (await import("./RerollsDrawer.tsx")).RerollsDrawer);
const TextAnswerDrawer = lazy(async () => (await import("../../kit/decisions/TextAnswerDrawer.tsx")).TextAnswerDrawer);

export function OfferAnswer(props: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const { decision, command } = props;
  if (decision.entry.kind !== "offer") return null;
  const { terms } = decision.entry;
  return (
    <EachAsked {...props}>
      {(character) => (
        <>
          <DrawerButton
            look="primary"
            icon={Dices}
            opens={(onClose) => (
              <TakeDrawer decision={decision} terms={terms} character={character} onClose={onClose} />
            )}
          >
            {t("decisions.ask.offer.action")}
          </DrawerButton>
          <Button
            busy={command.busy}
            onClick={() => command.send("pass-task", { decisionId: decision.id, characterId: character.id })}
          >
            {t("decisions.pass")}
          </Button>
        </>
      )}
    </EachAsked>
  );
}

/** roll.reroll. Away from a roll's own card, all of a character's dice are offered together. */
export function RerollAnswer(props: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const { view, decision, command, onCard } = props;
  if (onCard) return <OneReroll {...props} />;
  const decisionIds = batchOf(view, decision).map(({ id }) => id);
  return (
    <>
      <Halted {...props} />
      {decisionIds.length > 1 ? (
        <div className="columns">
          <Button look="primary" busy={command.busy} onClick={() => command.send("keep-rolls", { decisionIds })}>
            {t("decisions.rerolls.keep", { dice: decisionIds.length })}
          </Button>
          <DrawerButton opens={(onClose) => <RerollsDrawer decision={decision} onClose={onClose} />}>
            {t("decisions.rerolls.some")}
          </DrawerButton>
        </div>
      ) : (
        <OneReroll {...props} />
      )}
    </>
  );
}

function OneReroll(props: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const { view, decision, command, onCard } = props;
  const { entry } = decision;
  if (entry.kind !== "task" || entry.die === null) return null;
  const xp = askedOf(props)[0]?.sheet.xp ?? 0;
  const hasXp = canPay({ xp }, "reroll");
  const asked = view.decisions.some((other) => other.kind === "ally-reroll" && other.entry.id === entry.id);
  const scene = view.scenes.find(({ id }) => id === entry.sceneId);
  const alone = alliesOf(entry.characterId, view.characters, scene, entry.audience).length === 0;
  const answer = (choice: "keep" | "reroll" | "ask") => () =>
    command.send("answer-reroll", { decisionId: decision.id, answer: choice });
  return (
    <>
      <div className="columns">
        <Button look={onCard ? "secondary" : "primary"} busy={command.busy} onClick={answer("keep")}>
          {t("decisions.keep", { die: entry.die })}
        </Button>
        {hasXp ? (
          <Button busy={command.busy} onClick={answer("reroll")}>
            {t("decisions.reroll", { xp: REROLL_XP })}
          </Button>
        ) : (
          <Button busy={command.busy} disabled={asked || alone} onClick={answer("ask")}>
            {t("decisions.askAlly")}
          </Button>
        )}
      </div>
      {!(onCard && hasXp) && <p className="soft">{t("decisions.rerollNote", { count: xp })}</p>}
    </>
  );
}

/** roll.reroll: an ally may pay. */
export function AllyAnswer(props: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const { view, decision, command } = props;
  if (decision.entry.kind !== "task") return null;
  return (
    <>
      <p className="soft">{t("decisions.payNote", { name: nameOf(view, decision.entry.characterId) })}</p>
      <EachAsked {...props}>
        {({ id, sheet }) => {
          const answer = (pay: boolean) => () =>
            command.send("answer-ally", { decisionId: decision.id, characterId: id, pay });
          const hasXp = canPay(sheet, "reroll");
          return (
            <>
              <Button look="primary" busy={command.busy} disabled={!hasXp} onClick={answer(true)}>
                {hasXp ? t("decisions.pay", { xp: REROLL_XP }) : t("decisions.noXp")}
              </Button>
              <Button busy={command.busy} onClick={answer(false)}>
                {t("decisions.decline")}
              </Button>
            </>
          );
        }}
      </EachAsked>
    </>
  );
}

/** roll.effect */
export function EffectAnswer({ decision }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const describe = (onClose: () => void): ReactNode => (
    <TextAnswerDrawer
      decision={decision}
      name="text"
      label={t("decisions.effect")}
      action={t("common.save")}
      onSend={(send, text) => send("describe-effect", { decisionId: decision.id, text })}
      onClose={onClose}
    />
  );
  return (
    <DrawerButton icon={Sparkles} opens={describe}>
      {t("decisions.ask.effect.action")}
    </DrawerButton>
  );
}
