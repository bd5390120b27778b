import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { tidied } from "../../../referee/rolls/project.ts";
import { headline } from "../../kit/entries/kinds.ts";
import { useWording } from "../../kit/entries/wording.ts";
import { CommandDrawer, useSettled } from "../../kit/forms/CommandDrawer.tsx";
import { binder } from "../../ui/Field.tsx";
import { Fold } from "../../ui/List.tsx";
import { ApprovalFields, useApproval } from "./ApprovalFields.tsx";
import { ThingDetails, ThingFields } from "./fields.tsx";
import type { ProjectDrawerProps } from "./ProjectControls.tsx";

/** The GM approves a project, or changes the terms of one that she has approved. */
export function ApproveDrawer({ decision, project, onClose }: ProjectDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { work, itemId, thing: proposed } = project.goal;
  const [thing, setThing] = useState(proposed);
  const goal = { ...project.goal, thing: tidied(thing) };
  const rerated = thing.level !== proposed.level || thing.kind !== proposed.kind;
  const approval = useApproval(goal, rerated ? null : project.terms, project.note);
  const bind = binder(thing, setThing, "thing");
  const body = { decisionId: decision.id, thing: itemId === null ? goal.thing : null, ...approval.body };
  return (
    <CommandDrawer
      title={headline(project, useWording())}
      subtitle={goal.aim}
      action={t(project.terms ? "common.save" : "workshop.approve")}
      icon={Check}
      settled={useSettled(decision)}
      check={approval.check}
      onSend={(send) => send("approve-project", body)}
      onClose={onClose}
    >
      <ApprovalFields project={{ ...project, goal }} approval={approval} />
      {itemId === null && (
        <Fold label={t("workshop.changeThing")}>
          <ThingFields bind={bind} />
          {work === "make" && <ThingDetails bind={bind} />}
        </Fold>
      )}
    </CommandDrawer>
  );
}
