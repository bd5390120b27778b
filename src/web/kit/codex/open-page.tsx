import { createContext, type FunctionComponent, use } from "react";
import { useOpenDrawer } from "../../ui/Drawer.tsx";

/** The drawer that tells what the viewer knows of a page or a character. There is none in the book, where nothing opens. */
export const PageCardContext = createContext<FunctionComponent<{ id: string; onClose: () => void }> | null>(null);

/** Opens the card of a page, an NPC or a character, over whatever is being read. */
export function useOpenPage(): (id: string) => void {
  const open = useOpenDrawer();
  const PageCard = use(PageCardContext);
  return (id) => void (PageCard && open((onClose) => <PageCard id={id} onClose={onClose} />));
}
