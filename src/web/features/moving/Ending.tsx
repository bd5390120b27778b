import { Check, EyeOff, ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { MovedIn } from "../../../contract/site/moving.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Fold } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useProblemText } from "../../ui/ProblemText.tsx";
import { Screen } from "../../ui/Screen.tsx";

/** What came in, and why the players see none of it yet. */
export function Ending({ moved: { scenes, lostPictures }, onMore }: { moved: MovedIn; onMore: () => void }): ReactNode {
  const { t } = useTranslation();
  const { id } = useTable().view;
  const total = (field: "added" | "withheld"): number => scenes.reduce((sum, scene) => sum + scene[field], 0);
  const only = scenes.length === 1 ? scenes[0] : undefined;
  return (
    <Screen title={t("moving.ending.title")} back={paths.game(id)}>
      <Notice icon={Check}>{t("moving.ending.added", { count: total("added") })}</Notice>
      <Notice tone="secret" icon={EyeOff}>
        {total("added") > total("withheld") && <p>{t("moving.ending.hidden")}</p>}
        {total("withheld") > 0 && <p>{t("moving.ending.withheld", { count: total("withheld") })}</p>}
        <p>{t(total("added") > total("withheld") ? "moving.ending.next" : "moving.ending.nextShown")}</p>
      </Notice>
      {lostPictures.count > 0 && (
        <Fold label={t("moving.ending.lost", { count: lostPictures.count })}>
          {lostPictures.first.map((lost) => (
            <LostPicture key={lost.file} {...lost} />
          ))}
          {lostPictures.more && (
            <p className="soft">{t("moving.more", { count: lostPictures.count - lostPictures.first.length })}</p>
          )}
        </Fold>
      )}
      <LinkButton
        look="primary"
        icon={ListChecks}
        href={only ? paths.review(id, only.sceneId) : paths.section(id, "imported")}
      >
        {t("moving.ending.review", { count: scenes.length })}
      </LinkButton>
      <Button onClick={onMore}>{t("moving.ending.more")}</Button>
    </Screen>
  );
}

function LostPicture({ file, problem }: MovedIn["lostPictures"]["first"][number]): ReactNode {
  return (
    <p className="soft">
      <b>{file}: </b>
      {useProblemText([problem])}
    </p>
  );
}
