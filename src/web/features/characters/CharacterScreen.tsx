import { ArrowRightLeft, Hourglass, Pencil, Printer, SlidersHorizontal, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import type { CharacterView } from "../../../contract/game/views.ts";
import type { Done } from "../../../contract/site/api.ts";
import { paths } from "../../client/paths.ts";
import { nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { DecisionControls } from "../../kit/decisions/DecisionControls.tsx";
import { CommandDrawer, type Send } from "../../kit/forms/CommandDrawer.tsx";
import { DownloadLink, IconButton, LinkButton } from "../../ui/Button.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { ModifierButton } from "../effects/ModifierButton.tsx";
import { AwardButton } from "../intrusions/AwardButton.tsx";
import { Portrait } from "../pictures/Portrait.tsx";
import { CharacterSheet } from "./sheet/CharacterSheet.tsx";

const HandDrawer = lazy(async () => (await import("../members/HandDrawer.tsx")).HandDrawer, ["accounts", "members"]);

export function CharacterScreen({ character }: { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("members", "characters");
  return (
    <Screen
      title={character.name}
      subtitle={t("characters.playedBy", { name: nameOf(view, character.memberId) })}
      back={paths.section(view.id, "characters")}
      tools={
        character.sheet && (
          <>
            <IconButton icon={Printer} label={t("characters.files.print")} onClick={() => window.print()} />
            <DownloadLink
              label={t("characters.files.export")}
              path={`${paths.character(view.id, character.id)}/file`}
            />
          </>
        )
      }
      footer={character.sheet && <Actions character={character} />}
    >
      <Review character={character} />
      <Portrait holder={character} editable={character.sheet !== null} />
      <CharacterSheet character={character} />
      {gm && character.status === "approved" && (
        <div className="stack unprinted">
          <DrawerButton icon={ArrowRightLeft} opens={(close) => <HandDrawer character={character} onClose={close} />}>
            {t("members.hand.title", { name: character.name })}
          </DrawerButton>
        </div>
      )}
    </Screen>
  );
}

/** Where a sheet stands until it is approved, and the way on from there. */
function Review({ character: { id, status } }: { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("decisions");
  const decision = view.decisions.find(({ entry }) => entry.kind === "review" && entry.character.id === id);
  if (status === "approved" || decision?.entry.kind !== "review") return null;
  return (
    <div className="unprinted">
      <Notice tone="waiting" icon={Hourglass}>
        <b>{t(`characters.status.${status}`)}</b>
        {decision.entry.note && <p className="story">{decision.entry.note}</p>}
        {decision.mine && <DecisionControls decision={decision} />}
        {!gm && status === "submitted" && (
          <p>
            {t("characters.meanwhile")} <Link href={paths.game(view.id)}>{t("characters.toGame")}</Link>
          </p>
        )}
      </Notice>
    </div>
  );
}

function Actions({ character }: { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const approved = character.status === "approved";
  const form = paths.editCharacter(view.id, character.id);
  if (gm && approved) {
    return (
      <>
        <div className="columns">
          <AwardButton characterId={character.id} />
          <ModifierButton holderId={character.id} />
        </div>
        <LinkButton icon={SlidersHorizontal} href={form}>
          {t("characters.adjust")}
        </LinkButton>
      </>
    );
  }
  return (
    <div className="columns">
      <LinkButton icon={Pencil} href={form}>
        {t("common.edit")}
      </LinkButton>
      {!approved && (
        <DrawerButton look="danger" icon={Trash2} opens={(close) => <Discard character={character} onClose={close} />}>
          {t("characters.discard")}
        </DrawerButton>
      )}
    </div>
  );
}

function Discard({ character, onClose }: { character: CharacterView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const [, navigate] = useLocation();

  async function discard(send: Send): Promise<Done | null> {
    const done = await send("remove-character", { characterId: character.id });
    if (done) navigate(paths.section(view.id, "characters"), { replace: true });
    return done;
  }

  return (
    <CommandDrawer
      title={t("characters.discardTitle", { name: character.name })}
      action={t("characters.discard")}
      icon={Trash2}
      onSend={discard}
      onClose={onClose}
    >
      <p>{t("characters.discardText")}</p>
    </CommandDrawer>
  );
}
