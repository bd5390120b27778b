import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { lazy } from "../../ui/lazy.tsx";

const SceneDrawer = lazy(async () => (await import("./SceneDrawer.tsx")).SceneDrawer, ["forms", "story", "world"]);

export function NewSceneButton({ look }: { look: "primary" | "quiet" }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  return (
    <Button look={look} icon={Plus} onClick={() => open((close) => <SceneDrawer onClose={close} />)}>
      {t(look === "primary" ? "frame.scene.createFirst" : "frame.scene.create")}
    </Button>
  );
}
