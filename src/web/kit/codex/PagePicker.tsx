import { BookOpenText } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PageSummary } from "../../../contract/codex/page.ts";
import { Drawer } from "../../ui/Drawer.tsx";
import { Empty, Loaded } from "../../ui/States.tsx";
import { PageIndex } from "./PageIndex.tsx";
import { usePages } from "./queries.ts";

interface PagePickerProps {
  readonly title: string;
  /** Called once it has been closed. */
  readonly onPick: (page: PageSummary) => void;
  readonly onClose: () => void;
}

/** A drawer to choose one of the pages that the viewer knows. Load it from `lazy.ts`. */
export function PagePicker({ title, onPick, onClose }: PagePickerProps): ReactNode {
  const { t } = useTranslation();
  const query = usePages();
  const pick = (page: PageSummary) => (): void => {
    onClose();
    onPick(page);
  };
  return (
    <Drawer title={title} onClose={onClose}>
      <Loaded query={query}>
        {(pages) =>
          pages.length === 0 ? (
            <Empty icon={BookOpenText} title={t("pages.none")} text={t("pages.noneToPick")} />
          ) : (
            <PageIndex pages={pages} to={pick} />
          )
        }
      </Loaded>
    </Drawer>
  );
}
