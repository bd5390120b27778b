import { LogOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Home } from "../../../contract/site/api.ts";
import { plainText } from "../../../referee/text/document.ts";
import { useDrafts } from "../../client/drafts/device.tsx";
import type { Text } from "../../client/drafts/text.ts";
import { paths } from "../../client/paths.ts";
import { request } from "../../client/request.ts";
import { useSessionChange } from "../../client/session.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { LongText } from "../../ui/LongText.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { type Problem, problemsOf } from "../../ui/problems.ts";

/** Leaves no draft in the browser. Those that the server does not have are shown first, and go only if asked. */
export function SignOut(): ReactNode {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const drafts = useDrafts();
  const session = useSessionChange();
  const [saving, setSaving] = useState(false);
  const [failed, setFailed] = useState<readonly Problem[]>([]);
  const [asking, setAsking] = useState(false);

  async function leave(): Promise<void> {
    if (!(await session.change("DELETE", "/session"))) return;
    drafts.forget();
    navigate(paths.home);
  }

  async function saveAndLeave(): Promise<void> {
    if (saving) return;
    setSaving(true);
    setFailed([]);
    try {
      for (const { view } of (await request<Home>("GET", "/home")).games) await drafts.upgrade(view);
      await drafts.save();
      if (drafts.unsaved().length > 0) setAsking(true);
      else await leave();
    } catch (error) {
      // A session that is over can save nothing, and is still to be left.
      if (problemsOf(error)[0]?.code !== "signed-out") setFailed(problemsOf(error));
      else if (drafts.unsaved().length > 0) setAsking(true);
      else await leave();
    }
    setSaving(false);
  }

  const unsaved = asking ? drafts.unsaved() : [];
  return (
    <>
      <Problems problems={asking ? [] : [...failed, ...session.problems]} />
      <Button icon={LogOut} busy={saving} onClick={saveAndLeave}>
        {t("accounts.signOut")}
      </Button>
      {asking && (
        <Confirm
          question={t("accounts.unsaved.title", { count: unsaved.length })}
          consequences={[t("accounts.unsaved.text")]}
          action={t("accounts.unsaved.action")}
          icon={LogOut}
          submission={session}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        >
          {unsaved.map((slot) => (
            <div key={slot.gameId + slot.name} className="card">
              <LongText>
                {wordsIn(drafts.get(slot)?.value) ??
                  t(slot.name.startsWith("plan.") ? "accounts.unsaved.turn" : "accounts.unsaved.sheet")}
              </LongText>
            </div>
          ))}
        </Confirm>
      )}
    </>
  );
}

function wordsIn(value: unknown): string | null {
  if (typeof value === "string") return value;
  const { document, note } = (value ?? {}) as Partial<Text>;
  return document ? `${plainText(document)}\n${note}`.trim() : null;
}
