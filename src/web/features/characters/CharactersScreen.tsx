import { Hourglass, Plus, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../contract/game/views.ts";
import { figured } from "../../../referee/effects/figures.ts";
import { newCharacterRefusal } from "../../../referee/options/sheets.ts";
import { paths } from "../../client/paths.ts";
import { castOf, nameOf, placeOf } from "../../client/people.ts";
import { useTable, useWholeTable } from "../../client/table.tsx";
import { Pools } from "../../kit/game/Pools.tsx";
import { Avatar } from "../../ui/Avatar.tsx";
import { LinkButton } from "../../ui/Button.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { LinkCard } from "../../ui/LinkCard.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Empty } from "../../ui/States.tsx";
import { ModifierButton } from "../effects/ModifierButton.tsx";
import { AwardButton } from "../intrusions/AwardButton.tsx";
import { CypherLoad } from "../items/Inventory.tsx";
import { portraitUrl } from "../pictures/pictures.tsx";
import styles from "./sheet/CharacterSheet.module.css";

export function CharactersScreen(): ReactNode {
  const { t } = useTranslation();
  const { view, gm, reader } = useTable("header", "characters");
  const isMine = ({ memberId }: CharacterView): number => Number(memberId === view.me.id);
  const footer = gm
    ? castOf(view).length > 0 && (
        <div className="columns">
          <AwardButton />
          <ModifierButton />
        </div>
      )
    : !reader &&
      !newCharacterRefusal(view.me.id, view.characters, view.header.settings) && (
        <LinkButton look="primary" icon={Plus} href={paths.newCharacter(view.id)}>
          {t("scene.createCharacter")}
        </LinkButton>
      );
  return (
    <Screen title={t("frame.pages.characters")} back={paths.game(view.id)} footer={footer}>
      {view.characters.length === 0 ? (
        <Empty
          icon={Users}
          title={t("characters.none")}
          text={reader ? "" : t(gm ? "characters.noneGm" : "characters.nonePlayer")}
        />
      ) : (
        <h2 className="visually-hidden">{view.header.settings.name}</h2>
      )}
      {view.characters
        .toSorted((a, b) => isMine(b) - isMine(a))
        .map((character) => (
          <CharacterCard key={character.id} character={character} />
        ))}
    </Screen>
  );
}

function CharacterCard({ character }: { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const { id, name, description, memberId, status, sheet } = character;
  const facts = [
    t("characters.playedBy", { name: nameOf(view, memberId) }),
    sheet && `${sheet.xp} ${t("words.xp")}`,
    sheet && sheet.track !== "hale" && t(`words.track.${sheet.track}`),
  ];
  return (
    <LinkCard
      title={name}
      href={paths.character(view.id, id)}
      mark={<Avatar name={name} place={placeOf(view, character.id)} src={portraitUrl(view, character)} />}
    >
      <div className="row">
        <p className="soft">{facts.filter(Boolean).join(" · ")}</p>
        <CypherLoad character={character} quiet />
        {status !== "approved" && (
          <Chip tone="waiting" icon={Hourglass}>
            {t(`characters.status.${status}`)}
          </Chip>
        )}
      </div>
      {description && <p className={styles.excerpt}>{description}</p>}
      {sheet && <Pools sheet={figured({ ...character, sheet })} />}
    </LinkCard>
  );
}
