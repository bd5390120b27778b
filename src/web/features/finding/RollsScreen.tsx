import { CornerUpRight, Dices } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "wouter";
import type { EntryView } from "../../../contract/game/entries.ts";
import { isRolled } from "../../../referee/options/entries.ts";
import { paths } from "../../client/paths.ts";
import { castOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { EntryCard } from "../../kit/entries/Card.tsx";
import { IconLink } from "../../ui/Button.tsx";
import { byName, SelectField } from "../../ui/Field.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Empty } from "../../ui/States.tsx";
import { Found, useFound, useSceneName } from "./Found.tsx";

/** Every roll of the game, or of the character that the address names. */
export function RollsScreen(): ReactNode {
  const { t } = useTranslation();
  const { view, live } = useTable("header", "characters");
  const sceneName = useSceneName();
  const [address, setAddress] = useSearchParams();
  const cast = castOf(view);
  const characterId = cast.find(({ id }) => id === address.get("character"))?.id ?? null;
  const query = useFound<EntryView>("rolls", characterId ? { characterId } : {});
  const { refetch } = query;
  useEffect(
    () =>
      live.subscribe((news) => {
        if (news !== "connected" && (news?.added?.some(isRolled) || news?.changed?.some(isRolled))) void refetch();
      }),
    [live, refetch],
  );

  return (
    <Screen title={t("frame.pages.rolls")} subtitle={view.header.settings.name} back={paths.game(view.id)}>
      <SelectField
        name="characterId"
        label={t("finding.rolls.whose")}
        none={t("finding.rolls.anyone")}
        options={byName(cast)}
        value={characterId}
        onChange={(character) => setAddress(character ? { character } : {}, { replace: true })}
      />
      <Found
        query={query}
        none={<Empty icon={Dices} title={t("finding.rolls.none")} text={t("finding.rolls.noneText")} />}
      >
        {(cards) =>
          cards.map((card) => (
            <EntryCard
              key={card.id}
              entry={card}
              menu={
                <IconLink
                  icon={CornerUpRight}
                  label={t("finding.rolls.inScene", { name: sceneName(card.sceneId) })}
                  href={paths.entry(view.id, card.sceneId, card.id)}
                />
              }
            />
          ))
        }
      </Found>
    </Screen>
  );
}
