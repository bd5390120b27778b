import { BookOpen } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RuleId } from "../../rules/index.ts";
import { useOpenDrawer } from "../game/drawers.tsx";
import { useTable } from "../game/table.tsx";
import { paths } from "../paths.ts";
import { LinkButton } from "../ui/Button.tsx";
import { Chip } from "../ui/Chip.tsx";
import { Drawer } from "../ui/Drawer.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { RuleText } from "./RuleText.tsx";
import { useReference } from "./use-reference.ts";

type RuleChipProps = Omit<ComponentProps<typeof Chip>, "onClick"> & { readonly rule: RuleId };

/** A chip that opens its rule. */
export function RuleChip({ rule, ...chip }: RuleChipProps): ReactNode {
  const openRule = useOpenRule();
  return <Chip {...chip} onClick={() => openRule(rule)} />;
}

export function useOpenRule(): (rule: RuleId) => void {
  const open = useOpenDrawer();
  return (rule) => open((close) => <OneRule rule={rule} onClose={close} />);
}

function OneRule({ rule, onClose }: { rule: RuleId; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const reference = useReference();
  return (
    <Drawer title={reference.data?.rules[rule].title ?? t("rules.title")} onClose={onClose}>
      <Loaded query={reference}>{({ rules }) => <RuleText entry={rules[rule]} />}</Loaded>
      <LinkButton icon={BookOpen} href={paths.rule(view.id, rule)} onClick={onClose}>
        {t("rules.all")}
      </LinkButton>
    </Drawer>
  );
}
