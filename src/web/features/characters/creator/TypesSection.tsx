import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "../../../client/table.tsx";
import { useWording } from "../../../kit/entries/wording.ts";
import { DrawerButton } from "../../../ui/Drawer.tsx";
import { List, Row, Section } from "../../../ui/List.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { typeFacts, typeName } from "../sheet/type-text.ts";

const TypesDrawer = lazy(async () => (await import("./TypesDrawer.tsx")).TypesDrawer, ["characters"]);

export function TypesSection(): ReactNode {
  const wording = useWording();
  const { t } = wording;
  const { view, gm } = useTable("header");
  return (
    <Section title={t("characters.creator.types.title")}>
      <List>
        {view.header.types.map((type) => (
          <Row key={type.id} title={typeName(type, t)} detail={typeFacts(type, wording)} />
        ))}
      </List>
      {gm && (
        <DrawerButton icon={Pencil} opens={(close) => <TypesDrawer onClose={close} />}>
          {t("characters.creator.types.edit")}
        </DrawerButton>
      )}
    </Section>
  );
}
