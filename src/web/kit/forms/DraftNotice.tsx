import { Files } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Draft } from "../../client/drafts/use-draft.ts";
import { Button } from "../../ui/Button.tsx";
import { Drawer, DrawerActions } from "../../ui/Drawer.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useProblemText } from "../../ui/ProblemText.tsx";

interface DraftNoticeProps<Value> {
  readonly draft: Pick<Draft<Value>, "rival" | "choose" | "unsaved">;
  /** Shows the other device's version. */
  readonly children: (rival: Value) => ReactNode;
}

/** Says so when the server does not have this draft: it is out of reach, holds another, or has seen this one sent. */
export function DraftNotice<Value>({ draft, children }: DraftNoticeProps<Value>): ReactNode {
  const { t } = useTranslation();
  const { rival, choose, unsaved } = draft;
  const [comparing, setComparing] = useState(false);
  const reason = useProblemText(unsaved?.code === "drafts-full" ? [unsaved] : []);
  if (!rival) return unsaved && <p className="soft">{`${t("forms.draft.deviceOnly")} ${reason ?? ""}`}</p>;

  const pick = (winner: "mine" | "rival") => (): void => {
    setComparing(false);
    choose(winner);
  };
  if (rival.value === null) {
    return (
      <Notice tone="waiting" icon={Files}>
        <p>{t("forms.draft.rival.ended")}</p>
        <div className="columns">
          <Button onClick={pick("mine")}>{t("forms.draft.rival.anew")}</Button>
          <Button onClick={pick("rival")}>{t("forms.draft.discard")}</Button>
        </div>
      </Notice>
    );
  }
  return (
    <>
      <Notice tone="waiting" icon={Files}>
        <p>{t("forms.draft.rival.found")}</p>
        <Button onClick={() => setComparing(true)}>{t("forms.draft.rival.see")}</Button>
      </Notice>
      {comparing && (
        <Drawer title={t("forms.draft.rival.title")} onClose={() => setComparing(false)}>
          {children(rival.value)}
          <p className="soft">{t("forms.draft.rival.hint")}</p>
          <DrawerActions>
            <Button onClick={pick("mine")}>{t("forms.draft.rival.keep")}</Button>
            <Button onClick={pick("rival")}>{t("forms.draft.rival.take")}</Button>
          </DrawerActions>
        </Drawer>
      )}
    </>
  );
}
