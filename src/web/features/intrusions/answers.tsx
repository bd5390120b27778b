import { Gift, HeartCrack, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { canPay } from "../../../referee/options/xp.ts";
import { EXTRA_DAMAGE, INTRUSION_XP, REFUSAL_XP } from "../../../rules/index.ts";
import { type AnswerProps, askedOf } from "../../kit/decisions/answer.tsx";
import { Button } from "../../ui/Button.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const GiftDrawer = lazy(async () => (await import("./GiftDrawer.tsx")).GiftDrawer, ["forms"]);
const FreeIntrusionDrawer = lazy(
  async () => (await import("./IntrusionDrawers.tsx")).FreeIntrusionDrawer,
  ["forms", "intrusions"],
);

/** intrusion.offer, intrusion.refuse */
export function IntrusionAnswer(props: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const { decision, command } = props;
  const free = decision.entry.kind === "intrusion" && decision.entry.free;
  const canRefuse = canPay(askedOf(props)[0]?.sheet, "refusal");
  const answer = (accept: boolean) => () => command.send("answer-intrusion", { decisionId: decision.id, accept });
  return (
    <>
      <div className="columns">
        <Button look="primary" busy={command.busy} onClick={answer(true)}>
          {free ? t("decisions.acceptFree") : t("decisions.accept", { xp: INTRUSION_XP.kept + INTRUSION_XP.gift })}
        </Button>
        <Button busy={command.busy} disabled={!canRefuse} onClick={answer(false)}>
          {t("decisions.refuse", { xp: REFUSAL_XP })}
        </Button>
      </div>
      <p className="soft">
        {free ? t("decisions.freeNote") : t("decisions.acceptNote", INTRUSION_XP)}{" "}
        {canRefuse ? t("decisions.refuseNote", { xp: REFUSAL_XP }) : t("decisions.cannotRefuse")}
      </p>
    </>
  );
}

/** intrusion.gift */
export function GiftAnswer({ decision }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  return (
    <DrawerButton icon={Gift} opens={(onClose) => <GiftDrawer decision={decision} onClose={onClose} />}>
      {t("decisions.ask.gift.action")}
    </DrawerButton>
  );
}

/** roll.one, defence.one */
export function FreeIntrusionAnswer({ decision, command }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const { id: decisionId, entry } = decision;
  const wounded =
    entry.kind === "task" && entry.purpose.kind === "defence" && entry.purpose.wound && entry.outcome === "failure";
  return (
    <>
      {wounded && (
        <Button
          icon={HeartCrack}
          busy={command.busy}
          onClick={() => command.send("use-free-intrusion", { decisionId, intrusion: "more-damage" })}
        >
          {t("decisions.intrusion.moreDamage", { damage: EXTRA_DAMAGE.naturalOne })}
        </Button>
      )}
      <div className="columns">
        <DrawerButton
          look="primary"
          icon={Zap}
          opens={(onClose) => <FreeIntrusionDrawer decision={decision} onClose={onClose} />}
        >
          {t("decisions.intrusion.use")}
        </DrawerButton>
        <Button busy={command.busy} onClick={() => command.send("use-free-intrusion", { decisionId, intrusion: null })}>
          {t("decisions.intrusion.letGo")}
        </Button>
      </div>
    </>
  );
}
