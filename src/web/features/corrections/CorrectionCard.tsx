import { Scale, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { Card, type CardProps, ForGm, Lines, Words } from "../../kit/entries/Card.tsx";
import { useWording } from "../../kit/entries/wording.ts";
import { correctionLines } from "./correction.ts";

export function CorrectionCard(props: CardProps<EntryOf<"correction">>): ReactNode {
  const { tool, target, reason } = props.entry;
  const wording = useWording();
  const { changed, missed, secret } = correctionLines(props.entry, wording);
  return (
    <Card {...props} icon={tool === "void" ? Undo2 : Scale} detail={target.title}>
      <Words>{reason}</Words>
      <Lines lines={changed} />
      <Lines label={wording.t("cards.correction.missed")} lines={missed} />
      {secret.length > 0 && (
        <ForGm label={wording.t("cards.correction.secret")}>
          <Lines lines={secret} />
        </ForGm>
      )}
    </Card>
  );
}
