import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Invitation, Invitations } from "../../../contract/site/api.ts";
import { request } from "../../client/request.ts";
import { useTable } from "../../client/table.tsx";
import { useSubmit } from "../../client/use-submit.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/Field.tsx";
import { Form, FormProblems } from "../../ui/Form.tsx";
import { useFormat } from "../../ui/format.ts";
import { List, Row, Section } from "../../ui/List.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Loaded } from "../../ui/States.tsx";
import { useInvite } from "./use-invite.tsx";

export function GameInvitations(): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const path = `/games/${view.id}/invitations`;
  const query = useQuery({
    // A new member means that an invitation was used.
    queryKey: ["invitations", view.id, view.members.filter(({ gone }) => !gone).length],
    queryFn: () => request<Invitations>("GET", path),
    placeholderData: keepPreviousData,
  });
  const refresh = (): void => void query.refetch();
  return (
    <Section title={t("members.settings.players.invitations")}>
      <div className="card">
        <Invite />
      </div>
      <Loaded query={query}>
        {({ invitations }) => (
          <List>
            {invitations.map((invitation) => (
              <InvitationRow key={invitation.id} path={path} invitation={invitation} onChange={refresh} />
            ))}
          </List>
        )}
      </Loaded>
    </Section>
  );
}

function Invite(): ReactNode {
  const { t } = useTranslation();
  const [label, setLabel] = useState("");
  const { invite, link, busy, problems } = useInvite(() => setLabel(""));
  return (
    <>
      <Form problems={problems} onSubmit={() => invite({ label })}>
        <TextField
          name="label"
          label={t("members.settings.players.label")}
          hint={t("members.settings.players.labelHint")}
          value={label}
          onChange={setLabel}
        />
        <FormProblems />
        <Button type="submit" look="primary" icon={UserPlus} busy={busy}>
          {t("members.settings.players.invite")}
        </Button>
      </Form>
      {link}
    </>
  );
}

interface InvitationRowProps {
  readonly path: string;
  readonly invitation: Invitation;
  readonly onChange: () => void;
}

function InvitationRow({ path, invitation, onChange }: InvitationRowProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { submit, busy, problems } = useSubmit();
  const { id, label, status, usedBy, expiresAt } = invitation;
  const name = label || t("members.settings.players.unnamed");

  async function revoke(): Promise<void> {
    await submit("DELETE", `${path}/${id}`);
    onChange();
  }

  return (
    <Row
      title={name}
      detail={t(`members.settings.players.status.${status}`, { name: usedBy ?? "", when: format.when(expiresAt) })}
    >
      {status === "open" && (
        <Button
          look="danger"
          aria-label={t("members.settings.players.revokeNamed", { name })}
          busy={busy}
          onClick={revoke}
        >
          {t("members.settings.players.revoke")}
        </Button>
      )}
      <Problems problems={problems} />
    </Row>
  );
}
