import type { ComponentProps } from "react";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { lazy } from "../../ui/lazy.tsx";

const ActDrawer = lazy(async () => (await import("../../app/menus/ActDrawer.tsx")).ActDrawer);

/** Opens the menu of all that a character can do in a scene. */
export function useOpenAct(): (props: Omit<ComponentProps<typeof ActDrawer>, "onClose">) => void {
  const open = useOpenDrawer();
  return (props) => open((onClose) => <ActDrawer {...props} onClose={onClose} />);
}
