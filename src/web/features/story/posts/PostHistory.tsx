import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { History } from "../../../../contract/site/api.ts";
import { request } from "../../../client/request.ts";
import { useTable } from "../../../client/table.tsx";
import { Drawer } from "../../../ui/Drawer.tsx";
import { useFormat } from "../../../ui/format.ts";
import { Loaded } from "../../../ui/States.tsx";
import { Prose } from "../prose/Prose.tsx";
import type { PostView } from "./PostBody.tsx";

export function PostHistory({ post, onClose }: { post: PostView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const { when } = useFormat();
  const history = useQuery({
    queryKey: ["history", post.id],
    queryFn: () => request<History>("GET", `/games/${view.id}/entries/${post.id}/history`),
    gcTime: 0,
  });
  return (
    <Drawer title={t("scene.post.history")} subtitle={t("story.post.historyReaders")} onClose={onClose}>
      <Loaded query={history}>
        {({ versions }) =>
          versions.map(({ at, document, note, speaker }, index) => {
            const number = versions.length - index;
            return (
              <section key={number} className="card stack">
                <h3 className="eyebrow">{t("story.post.version", { number, when: when(at) })}</h3>
                {speaker !== undefined && (
                  <p className="soft">{t("story.as", { name: speaker || t("scene.writing.narrator") })}</p>
                )}
                <Prose document={document} note={note} />
              </section>
            );
          })
        }
      </Loaded>
    </Drawer>
  );
}
