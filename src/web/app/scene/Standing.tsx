import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { SceneView } from "../../../contract/game/views.ts";
import { paths } from "../../client/paths.ts";
import { myCharacters } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { ConditionChips } from "../../features/effects/ConditionChips.tsx";
import { Pools } from "../../kit/game/Pools.tsx";
import styles from "./Footer.module.css";

/** How a player's characters in the scene stand, or else what to do to have one. */
export function Standing({ scene }: { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const characters = myCharacters(view, scene);
  if (characters.length > 0) {
    return (
      <div className={styles.standing}>
        {characters.map(({ id, name, conditions, sheet }) => (
          <div key={id}>
            <p className={styles.who}>
              <b>{name}</b>
              {sheet.track !== "hale" && <span className={styles.track}>{t(`words.track.${sheet.track}`)}</span>}
              <span>{`${sheet.xp} ${t("words.xp")}`}</span>
            </p>
            <Pools sheet={sheet} />
            <ConditionChips holderId={id} conditions={conditions} />
          </div>
        ))}
      </div>
    );
  }

  const own = view.characters.find(({ memberId }) => memberId === view.me.id);
  const state = own?.status ?? "none";
  return (
    <p className="soft">
      {t(`scene.cannotAct.${state}`, { name: own?.name ?? "" })}{" "}
      <Link href={own ? paths.character(view.id, own.id) : paths.newCharacter(view.id)}>
        {t(own ? "characters.openSheet" : "characters.create")}
      </Link>
    </p>
  );
}
