import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { Card, type CardProps } from "../../kit/entries/Card.tsx";
import { Finds } from "./Finds.tsx";

export function LootCard(props: CardProps<EntryOf<"loot">>): ReactNode {
  return (
    <Card {...props} icon={Dices}>
      <Finds loot={props.entry} sceneId={null} />
    </Card>
  );
}
