import { ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../../client/paths.ts";
import { useTable } from "../../../client/table.tsx";
import { LinkButton } from "../../../ui/Button.tsx";

/** At the foot of an imported scene, for as long as it is hidden. */
export function ReviewLink({ sceneId }: { sceneId: string }): ReactNode {
  const { t } = useTranslation();
  const { id } = useTable().view;
  return (
    <LinkButton icon={ListChecks} href={paths.review(id, sceneId)}>
      {t("moving.review.invite")}
    </LinkButton>
  );
}
