import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { FightView } from "../../../../contract/fight.ts";
import type { SceneView } from "../../../../contract/views.ts";
import { useOpenDrawer } from "../../../game/drawers.tsx";
import { nameOf } from "../../../game/people.ts";
import { useTable } from "../../../game/table.tsx";
import { useCommand } from "../../../game/use-command.ts";
import { Button } from "../../../ui/Button.tsx";
import { useFormat } from "../../../ui/format.ts";
import { isBlank, narrationSlot } from "../../../writing/draft.ts";
import { PostForm } from "../../../writing/PostForm.tsx";
import { usePostDraft } from "../../../writing/speakers.ts";
import { CloseWindowDrawer } from "../tools/WindowDrawers.tsx";
import { windowDecisions } from "../window.ts";
import { NO_PLAN, otherRefusals, partsOf } from "./plan.ts";
import styles from "./Turn.module.css";
import { TurnChips } from "./TurnChips.tsx";
import { usePlan } from "./use-plan.ts";

interface TurnComposerProps {
  readonly scene: SceneView;
  readonly fight: FightView;
}

/** The NPCs' whole turn as one post. It can be prepared at any time, and sent once the window has closed. */
export function TurnComposer({ scene, fight }: TurnComposerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const { send, busy, problems } = useCommand();
  const kept = usePostDraft(scene, narrationSlot(view, scene.id));
  const { plan, compose, discard } = usePlan(scene.id);
  const [sent, setSent] = useState({ plan: NO_PLAN, decisionId: "" });
  const refused = { plan: sent.plan, problems };

  // If the answer was lost the turn may have been played, and sending it again finds that out.
  const unanswered = busy || problems.some(({ code }) => code === "offline");
  const decisionId = unanswered
    ? sent.decisionId
    : view.decisions.find(({ kind, entry }) => kind === "npc-turn" && entry.sceneId === scene.id)?.id;
  const post = isBlank(kept.draft) ? null : kept.draft;

  const publish = async (): Promise<void> => {
    if (!decisionId || busy) return;
    setSent({ plan, decisionId });
    if (!(await send("npc-turn", { decisionId, post, ...plan }))) return;
    kept.discard();
    discard();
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
          <TurnChips scene={scene} refused={refused} busy={busy} />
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
  const { view } = useTable();
  const { list } = useFormat();
  const open = useOpenDrawer();
  const awaited = new Set(windowDecisions(view, fight).flatMap(({ characterIds }) => characterIds));
  return (
    <div className={styles.open}>
      <p className="soft">{t("gmFight.turn.stillOpen", { names: list([...awaited].map((id) => nameOf(view, id))) })}</p>
      <Button
        look="quiet"
        onClick={() => open((onClose) => <CloseWindowDrawer sceneId={fight.id} onClose={onClose} />)}
      >
        {t("gmFight.close.short")}
      </Button>
    </div>
  );
}
