import { Upload } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/Button.tsx";
import { lazy } from "../../ui/lazy.tsx";

const ImportDrawer = lazy(async () => (await import("./ImportDrawer.tsx")).ImportDrawer, ["archive"]);

export function ImportButton(): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon={Upload} onClick={() => setOpen(true)}>
        {t("archive.import.title")}
      </Button>
      <Suspense>{open && <ImportDrawer onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
