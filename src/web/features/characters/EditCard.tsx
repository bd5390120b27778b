import { PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { Card, type CardProps, Lines, Words } from "../../kit/entries/Card.tsx";
import { changeText } from "../../kit/entries/change.ts";
import { useWording } from "../../kit/entries/wording.ts";
import { Fold } from "../../ui/List.tsx";

/** Past this many characters, as with a rewritten description, a change is folded away. */
const LINE = 160;

export function EditCard(props: CardProps<EntryOf<"edit">>): ReactNode {
  const wording = useWording();
  const changes = props.entry.changes.map((change) => changeText(change, wording));
  return (
    <Card {...props} icon={PencilLine}>
      <Words>{props.entry.reason}</Words>
      <Lines lines={changes.filter(({ text }) => text.length <= LINE).map(({ label, text }) => `${label}: ${text}`)} />
      {changes
        .filter(({ text }) => text.length > LINE)
        .map(({ label, text }) => (
          <Fold key={label + text} label={label}>
            <Lines lines={[text]} />
          </Fold>
        ))}
    </Card>
  );
}
