import { Check, TriangleAlert, Vault } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { Done } from "../../../contract/site/api.ts";
import type { Find } from "../../../contract/stash/stash.ts";
import { castOf } from "../../client/people.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { counted } from "../../kit/entries/wording.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { Group } from "../../ui/Choice.tsx";
import { Checkbox } from "../../ui/Field.tsx";
import { LongText } from "../../ui/LongText.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Unidentified } from "./Unidentified.tsx";

export function isLeft({ item, gear, handed }: Find): boolean {
  return (item ?? gear) !== null && !handed;
}

interface FindsProps {
  readonly loot: EntryOf<"loot">;
  /** Where handing it out is told. */
  readonly sceneId: string | null;
  readonly onHanded?: (done: Done) => void;
}

/** What the GM rolled, and whom she can give it to. */
export function Finds({ loot, sceneId, onHanded }: FindsProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters");
  const { send, busy, problems } = useCommand();
  const [unticked, setUnticked] = useState<readonly number[]>([]);
  const [hidden, setHidden] = useState(true);
  const left = loot.voided ? [] : loot.finds.flatMap((find, index) => (isLeft(find) ? index : []));
  const finds = left.length === 1 ? left : left.filter((index) => !unticked.includes(index));

  async function hand(toId: string | null): Promise<void> {
    const done = await send("hand-out-loot", { entryId: loot.id, toId, finds, sceneId, identified: !hidden });
    if (!done) return;
    setUnticked([]);
    onHanded?.(done);
  }
  const disabled = busy || finds.length === 0;
  return (
    <div className="stack">
      {loot.finds.map((find, index) => (
        <Found key={index} find={find}>
          {(name) =>
            left.length > 1 && left.includes(index) ? (
              <Checkbox
                name={`find ${index}`}
                label={name}
                value={finds.includes(index)}
                onChange={(ticked) =>
                  setUnticked(ticked ? unticked.filter((other) => other !== index) : [...unticked, index])
                }
              />
            ) : (
              <h3>{name}</h3>
            )
          }
        </Found>
      ))}
      {left.length > 0 && (
        <div className="stack unprinted">
          {left.some((index) => loot.finds[index]?.item) && <Unidentified value={hidden} onChange={setHidden} />}
          <Group name="to" label={t("stash.loot.to")}>
            <div className="row">
              {castOf(view)
                .filter(({ sheet }) => sheet?.track !== "dead")
                .map(({ id, name }) => (
                  <Button key={id} disabled={disabled} onClick={() => hand(id)}>
                    {name}
                  </Button>
                ))}
              <Button icon={Vault} disabled={disabled} onClick={() => hand(null)}>
                {t("frame.pages.stash")}
              </Button>
            </div>
          </Group>
        </div>
      )}
      <Problems problems={problems} />
    </div>
  );
}

function Found({ find, children }: { find: Find; children: (name: string) => ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { item, gear, rolls, missing, handed } = find;
  const thing = item ?? gear;
  const facts = [
    item && t(`words.itemKind.${item.kind}`),
    item && t(item.unstated ? "items.unstated" : "items.level", { level: item.level }),
    ...rolls.map((roll) => t("stash.loot.roll", roll)),
  ];
  const text = item?.text ?? gear?.note ?? find.text;
  return (
    <div>
      {thing && children(counted(thing.name, thing.quantity))}
      <p className="soft">{facts.filter(Boolean).join(" · ")}</p>
      {text && <LongText>{text}</LongText>}
      {handed && <Chip icon={Check}>{t("stash.loot.handed")}</Chip>}
      {missing && (
        <Chip tone="waiting" icon={TriangleAlert}>
          {t("stash.loot.missing")}
        </Chip>
      )}
    </div>
  );
}
