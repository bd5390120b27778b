import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RuleId } from "../../../rules/index.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { LinkButton } from "../../ui/Button.tsx";
import { Drawer } from "../../ui/Drawer.tsx";
import { Loaded } from "../../ui/States.tsx";
import { RuleText, useReference } from "./RuleText.tsx";

export function RuleDrawer({ rule, onClose }: { rule: RuleId; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const reference = useReference();
  return (
    <Drawer title={reference.data?.rules[rule].title ?? t("frame.pages.rules")} onClose={onClose}>
      <Loaded query={reference}>{({ rules }) => <RuleText id={rule} entry={rules[rule]} />}</Loaded>
      <LinkButton icon={BookOpen} href={paths.rule(view.id, rule)} onClick={onClose}>
        {t("rules.all")}
      </LinkButton>
    </Drawer>
  );
}
