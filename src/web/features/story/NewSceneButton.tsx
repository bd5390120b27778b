import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const SceneDrawer = lazy(async () => (await import("./SceneDrawer.tsx")).SceneDrawer, ["forms", "story", "world"]);

export function NewSceneButton({ look }: { look: "primary" | "quiet" }): ReactNode {
  const { t } = useTranslation();
  return (
    <DrawerButton look={look} icon={Plus} opens={(close) => <SceneDrawer onClose={close} />}>
      {t(look === "primary" ? "frame.scene.createFirst" : "frame.scene.create")}
    </DrawerButton>
  );
}
