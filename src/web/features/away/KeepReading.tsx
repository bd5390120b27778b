import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../client/paths.ts";
import { useGame, useTable } from "../../client/table.tsx";
import { Unread } from "../../kit/game/Unread.tsx";
import { useFormat } from "../../ui/format.ts";
import { LinkCard } from "../../ui/LinkCard.tsx";
import { Section } from "../../ui/List.tsx";
import { PostExcerpt } from "./Glance.tsx";
import { useLatest } from "./queries.ts";

/** Leads to the scene of the latest post, which opens where this member stopped reading. */
export function KeepReading(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { view } = useTable("scenes");
  const { post, unread } = useLatest().data ?? {};
  const scene = view.scenes.find(({ id }) => id === post?.sceneId);
  const count = useGame((game) => game.unread)[scene?.id ?? ""] ?? 0;
  if (!post || !scene) return null;
  const resumed = count > 0 && unread && unread.id !== post.id ? unread : null;
  const title = t(count > 0 ? "away.keepReading" : "away.latest");
  return (
    <Section title={title}>
      <LinkCard
        title={scene.name}
        label={`${title}: ${scene.name}`}
        href={paths.scene(view.id, scene.id)}
        badge={<Unread count={count} />}
      >
        {resumed && <PostExcerpt post={resumed} />}
        <div>
          <p className="soft">{[resumed && t("away.latest"), format.when(post.at)].filter(Boolean).join(" · ")}</p>
          <PostExcerpt post={post} />
        </div>
      </LinkCard>
    </Section>
  );
}
