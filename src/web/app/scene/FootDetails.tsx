import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { SceneView } from "../../../contract/game/views.ts";
import { figured } from "../../../referee/effects/figures.ts";
import { paths } from "../../client/paths.ts";
import { myCharacters } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { EffectChips } from "../../features/effects/EffectChips.tsx";
import { TurnBar } from "../../features/fights/TurnBar.tsx";
import { Pools } from "../../kit/game/Pools.tsx";
import styles from "./Footer.module.css";

/** What the foot's one line opens into: every answer to what is owed, and how one's characters stand. */
export function FootDetails({ scene }: { scene: SceneView }): ReactNode {
  const { gm } = useTable();
  return (
    <>
      <TurnBar scene={scene} />
      {!gm && <MyCharacters scene={scene} />}
    </>
  );
}

/** How a player's characters in the scene stand, or else what to do to have one. */
function MyCharacters({ scene }: { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters");
  const characters = myCharacters(view, scene);
  if (characters.length > 0) {
    return (
      <div className={styles.standing}>
        {characters.map(({ id, name, conditions, effects, sheet, items }) => (
          <div key={id}>
            <p className={styles.who}>
              <b>{name}</b>
              {sheet.track !== "hale" && <span className={styles.track}>{t(`words.track.${sheet.track}`)}</span>}
              <span>{`${sheet.xp} ${t("words.xp")}`}</span>
            </p>
            <Pools sheet={figured({ sheet, items, effects })} />
            <EffectChips
              holder={{ id, conditions, effects: effects.filter(({ effect }) => effect.kind === "condition") }}
            />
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
        {t(own ? "scene.openSheet" : "scene.createCharacter")}
      </Link>
    </p>
  );
}
