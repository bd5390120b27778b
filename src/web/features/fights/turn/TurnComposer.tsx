import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { FightView } from "../../../../contract/fights/fight.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import { windowDecisions } from "../../../../referee/options/decisions.ts";
import { useDraft } from "../../../client/drafts/use-draft.ts";
import { useSending } from "../../../client/drafts/use-sending.ts";
import { nameOf } from "../../../client/people.ts";
import { useCommand, useTable, useWholeTable } from "../../../client/table.tsx";
import { DraftNotice } from "../../../kit/forms/DraftNotice.tsx";
import { DrawerButton } from "../../../ui/Drawer.tsx";
import { useFormat } from "../../../ui/format.ts";
import { together } from "../../../ui/problems.ts";
import { PostForm } from "../../story/writing/PostForm.tsx";
import { narrationName, usePostDraft } from "../../story/writing/use-post-draft.ts";
import { NO_PLAN, partsOf } from "../plan/plan.ts";
import { type PlanDraft, planName, useDrafted } from "../plan/use-drafted.ts";
import { usePlan } from "../plan/use-plan.ts";
import { CloseWindowDrawer } from "../rulings/WindowDrawers.tsx";
import { PartText } from "./PartChip.tsx";
import { otherRefusals, pathOf } from "./parts.ts";
import styles from "./Turn.module.css";
import { TurnParts } from "./TurnParts.tsx";

interface TurnComposerProps {
  readonly scene: SceneView;
  readonly fight: FightView;
}

/** The NPCs' whole turn as one post. It can be prepared at any time, and sent once the window has closed. */
export function TurnComposer({ scene, fight }: TurnComposerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("decisions");
  const { send, ...command } = useCommand();
  const kept = useSending(usePostDraft(scene, narrationName(scene.id)));
  const planned = useSending(useDraft<PlanDraft>(view.id, planName(scene.id)));
  const { plan } = usePlan(scene.id);
  const { compose } = useDrafted(scene.id);
  const [sent, setSent] = useState(NO_PLAN);
  const { busy, problems } = together(planned, together(kept, command));
  const refused = { plan: sent, problems };

  // Only two plans for this very turn are a matter for the GM.
  const { rival, value, choose } = planned;
  const winner =
    rival && (rival.value?.windowId !== fight.windowId ? "mine" : value?.windowId !== fight.windowId && "rival");
  useEffect(() => {
    if (winner) choose(winner);
  }, [winner, choose]);

  const decisionId = view.decisions.find(({ kind, entry }) => kind === "npc-turn" && entry.sceneId === scene.id)?.id;
  const post = kept.value;

  const publish = async (): Promise<void> => {
    if (!decisionId || busy) return;
    setSent(plan);
    const body = { decisionId, post, ...plan };
    const played = await planned.send(async (planKey) => {
      const answer = await kept.send((key = planKey) => send("npc-turn", body, key));
      // Narration that another device has sent or emptied does not take the plan with it.
      return answer === "gone" ? null : answer;
    });
    if (played) compose(false);
  };

  const whispered = post !== null && post.audience !== "everyone";
  const empty = post === null && partsOf(plan).length === 0;
  return (
    <PostForm
      scene={scene}
      title={t("gmFight.turn.draft")}
      kept={kept}
      placeholder={t("gmFight.turn.placeholder")}
      focusOn={null}
      busy={busy}
      problems={otherRefusals(refused)}
      attached={
        <>
          <TurnParts scene={scene} refused={refused} busy={busy} />
          {rival && !winner && (
            <DraftNotice draft={planned}>
              {(other) => partsOf(other.plan).map((part) => <PartText key={pathOf(part)} scene={scene} part={part} />)}
            </DraftNotice>
          )}
          {whispered && <p className="soft">{t("gmFight.turn.whispered")}</p>}
          {!decisionId && <StillOpen fight={fight} />}
        </>
      }
      action={t(empty && decisionId ? "gmFight.turn.skip" : "gmFight.turn.publish")}
      disabled={!decisionId}
      onSend={publish}
      onClose={() => compose(false)}
    />
  );
}

function StillOpen({ fight }: { fight: FightView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const { list } = useFormat();
  const awaited = new Set(windowDecisions(view, fight).flatMap(({ characterIds }) => characterIds));
  return (
    <div className={styles.open}>
      <p className="soft">{t("gmFight.turn.stillOpen", { names: list([...awaited].map((id) => nameOf(view, id))) })}</p>
      <DrawerButton look="quiet" opens={(onClose) => <CloseWindowDrawer sceneId={fight.id} onClose={onClose} />}>
        {t("gmFight.close.short")}
      </DrawerButton>
    </div>
  );
}
