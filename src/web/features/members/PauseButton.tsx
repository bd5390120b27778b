import { Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../../client/table.tsx";
import { useCommand } from "../../client/use-command.ts";
import { Button } from "../../ui/Button.tsx";
import { Problems } from "../../ui/ProblemText.tsx";

export function PauseButton(): ReactNode {
  const { t } = useTranslation();
  const paused = useTable().view.header.pausedAt !== null;
  const { send, busy, problems } = useCommand();
  return (
    <>
      <Problems problems={problems} />
      <Button icon={paused ? Play : Pause} busy={busy} onClick={() => send("pause-game", { paused: !paused })}>
        {t(paused ? "members.settings.resume" : "members.settings.pause")}
      </Button>
    </>
  );
}
