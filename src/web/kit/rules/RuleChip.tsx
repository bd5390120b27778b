import type { ComponentProps, ReactNode } from "react";
import type { RuleId } from "../../../rules/index.ts";
import { Chip } from "../../ui/Chip.tsx";
import { useOpenDrawer } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const RuleDrawer = lazy(async () => (await import("./RuleDrawer.tsx")).RuleDrawer, ["rules"]);

type RuleChipProps = Omit<ComponentProps<typeof Chip>, "onClick"> & { readonly rule: RuleId };

/** A chip that opens its rule. */
export function RuleChip({ rule, ...chip }: RuleChipProps): ReactNode {
  const openRule = useOpenRule();
  return <Chip {...chip} onClick={() => openRule(rule)} />;
}

export function useOpenRule(): (rule: RuleId) => void {
  const open = useOpenDrawer();
  return (rule) => open((close) => <RuleDrawer rule={rule} onClose={close} />);
}
