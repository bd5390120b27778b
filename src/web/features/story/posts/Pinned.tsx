import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { Pin } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Entries } from "../../../../contract/site/api.ts";
import { paths } from "../../../client/paths.ts";
import { request } from "../../../client/request.ts";
import { useTable } from "../../../client/table.tsx";
import { IconButton, LinkButton } from "../../../ui/Button.tsx";
import { Drawer, useCloseOnLink } from "../../../ui/Drawer.tsx";
import { partFor } from "../timeline/stretch.ts";
import { PostBody } from "./PostBody.tsx";

/** The header's way to the pinned posts, while there are any. */
export function Pinned({ sceneId }: { sceneId: string }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const entries = usePinned(sceneId).data?.entries ?? [];
  if (entries.length === 0) {
    if (open) setOpen(false);
    return null;
  }
  return (
    <>
      <IconButton icon={Pin} label={t("scene.pinned")} onClick={() => setOpen(true)} />
      {open && <PinnedDrawer entries={entries} onClose={() => setOpen(false)} />}
    </>
  );
}

function PinnedDrawer({ entries, onClose }: Entries & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  useCloseOnLink(onClose);
  return (
    <Drawer title={t("scene.pinned")} onClose={onClose}>
      {entries
        .filter((entry) => entry.kind === "post")
        .map((post) => (
          <PostBody key={post.id} post={post}>
            <LinkButton href={paths.entry(view.id, post.sceneId, post.id)}>{t("scene.inPlace")}</LinkButton>
          </PostBody>
        ))}
    </Drawer>
  );
}

function usePinned(sceneId: string): UseQueryResult<Entries> {
  const { view, live } = useTable();
  const client = useQueryClient();
  const me = view.me.id;
  useEffect(() => {
    const queryKey = ["pinned", me, sceneId];
    return live.subscribe((news) => {
      const part = news && news !== "connected" ? partFor(sceneId, news) : null;
      const touched = part && (part.deleted.length > 0 || part.changed.some(({ kind }) => kind === "post"));
      // A fetch already under way may predate the change.
      if (touched || news === "connected" || news?.relinked)
        void client.cancelQueries({ queryKey }).then(() => client.refetchQueries({ queryKey }));
    });
  }, [live, client, me, sceneId]);
  return useQuery({
    queryKey: ["pinned", me, sceneId],
    queryFn: () => request<Entries>("GET", `/games/${view.id}/scenes/${sceneId}/pinned`),
    refetchOnWindowFocus: false,
  });
}
