import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Invite, Invited } from "../../../contract/site/api.ts";
import { queryClient } from "../../client/query-client.ts";
import { useTable } from "../../client/table.tsx";
import { useSubmit } from "../../client/use-submit.ts";
import { LinkDrawer } from "../../ui/LinkDrawer.tsx";
import type { Submission } from "../../ui/problems.ts";

interface Inviter extends Submission {
  readonly invite: (body: Partial<Invite>) => Promise<void>;
  /** The drawer with the link, once there is one. */
  readonly link: ReactNode;
}

/** Makes an invitation. `onDone` is called when its link has been put away. */
export function useInvite(onDone: () => void): Inviter {
  const { t } = useTranslation();
  const { view } = useTable();
  const { submit, ...submission } = useSubmit();
  const [made, setMade] = useState<Invited>();
  return {
    ...submission,
    invite: async (body) => {
      const sent = await submit<Invited>("POST", `/games/${view.id}/invitations`, body);
      if (!sent) return;
      setMade(sent.answer);
      void queryClient.invalidateQueries({ queryKey: ["invitations"] });
    },
    link: made && (
      <LinkDrawer
        title={t(
          made.invitation.label ? "members.settings.players.named" : "members.settings.players.unnamed",
          made.invitation,
        )}
        url={made.url}
        expiresAt={made.invitation.expiresAt}
        onClose={() => {
          setMade(undefined);
          onDone();
        }}
      />
    ),
  };
}
