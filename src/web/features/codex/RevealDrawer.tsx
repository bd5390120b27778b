import { ListChecks, UserRound, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useRoute } from "wouter";
import type { PageSummary, PartView } from "../../../contract/codex/page.ts";
import type { Audience } from "../../../contract/common/primitives.ts";
import { castOf } from "../../client/people.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { CharacterPills } from "../../kit/forms/choices.tsx";
import { Button } from "../../ui/Button.tsx";
import { Drawer } from "../../ui/Drawer.tsx";
import { byName, SelectField } from "../../ui/Field.tsx";
import { useFormat } from "../../ui/format.ts";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Loading } from "../../ui/States.tsx";
import { useLatest } from "../away/queries.ts";
import { sceneToTell } from "./reveal-scene.ts";

export interface Revealed {
  readonly cardId: string;
  readonly to: Audience;
  /** To whom and where, in a sentence. */
  readonly told: string;
}

interface RevealDrawerProps {
  readonly page: PageSummary;
  readonly part: PartView;
  readonly onRevealed: (revealed: Revealed) => void;
  readonly onClose: () => void;
}

/** A tap on a name reveals the part. Each name says where its card will go, which is always somewhere that they read. */
export function RevealDrawer({ page, part, onRevealed, onClose }: RevealDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("scenes", "characters");
  const { send, busy, problems } = useCommand();
  const latest = useLatest();
  const beingRead = useRoute("/games/:gameId/scenes/:sceneId")[1]?.sceneId;
  const [chosen, setChosen] = useState<string | null>(null);
  const [several, setSeveral] = useState<string[] | null>(null);
  const { list } = useFormat();
  const cast = castOf(view);
  const unaware = cast.filter(({ id, memberId }) => !part.readers?.includes(id) && !part.readers?.includes(memberId));

  function revealing(to: Audience, name: string): { title: string; detail: string; onClick: () => Promise<void> } {
    const characterIds = to === "everyone" ? cast.map(({ id }) => id) : to;
    const scenes = view.scenes.filter(({ id }) => chosen === null || id === chosen);
    const scene = sceneToTell(scenes, characterIds, [beingRead, latest.data?.post?.sceneId]);
    const place = scene?.name ?? t("frame.log");
    const reveal = async (): Promise<void> => {
      const done = await send("reveal-part", { pageId: page.id, partId: part.id, to, sceneId: scene?.id ?? null });
      if (!done) return;
      onClose();
      if (done.id) onRevealed({ cardId: done.id, to, told: t("codex.reveal.done", { name, place }) });
    };
    return { title: t("codex.reveal.to", { name }), detail: t("codex.reveal.shownIn", { place }), onClick: reveal };
  }

  const picked = unaware.filter(({ id }) => several?.includes(id));
  const together = revealing(
    picked.map(({ id }) => id),
    list(picked.map(({ name }) => name)),
  );
  const places = byName(view.scenes.filter(({ status, hidden }) => status === "open" && !hidden));
  return (
    <Drawer title={t("codex.reveal.open")} subtitle={page.name} onClose={onClose}>
      {page.knownTo !== "everyone" && <p className="soft">{t("codex.reveal.nameToo")}</p>}
      {latest.isPending && <Loading />}
      {!latest.isPending && several === null && (
        <Menu>
          <MenuItem icon={Users} {...revealing("everyone", t("codex.reveal.everyone"))} />
          {unaware.map(({ id, name }) => (
            <MenuItem key={id} icon={UserRound} {...revealing([id], name)} />
          ))}
          {unaware.length > 1 && (
            <MenuItem
              icon={ListChecks}
              title={t("codex.reveal.several")}
              detail={t("codex.reveal.severalDetail")}
              onClick={() => setSeveral([])}
            />
          )}
        </Menu>
      )}
      {several && (
        <>
          <CharacterPills
            name="to"
            label={t("codex.reveal.whom")}
            hint={together.detail}
            characters={unaware}
            value={several}
            onChange={setSeveral}
          />
          {/* There from the start, or it would push the names up and land under the finger that is picking them. */}
          <Button look="primary" icon={Users} busy={busy} disabled={picked.length === 0} onClick={together.onClick}>
            {picked.length === 0 ? t("forms.chooseWhom") : together.title}
          </Button>
        </>
      )}
      <Problems problems={problems} />
      <SelectField
        name="sceneId"
        label={t("codex.reveal.where")}
        none={t("codex.reveal.wherePlaying")}
        options={[...places, { value: view.logId, label: t("frame.log") }]}
        value={chosen}
        onChange={setChosen}
      />
    </Drawer>
  );
}
