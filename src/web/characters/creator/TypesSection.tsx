import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useWording } from "../../cards/wording.ts";
import { useOpenDrawer } from "../../game/drawers.tsx";
import { useTable } from "../../game/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { List, Row, Section } from "../../ui/List.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { typeFacts, typeName } from "./type-text.ts";

const TypesDrawer = lazy(async () => ({ default: (await import("./TypesDrawer.tsx")).TypesDrawer }));

export function TypesSection(): ReactNode {
  const wording = useWording();
  const { t } = wording;
  const { view, gm } = useTable();
  const open = useOpenDrawer();
  return (
    <Section title={t("creator.types.title")}>
      <List>
        {view.header.types.map((type) => (
          <Row key={type.id} title={typeName(type, t)} detail={typeFacts(type, wording)} />
        ))}
      </List>
      {gm && (
        <Button icon={Pencil} onClick={() => open((close) => <TypesDrawer onClose={close} />)}>
          {t("creator.types.edit")}
        </Button>
      )}
    </Section>
  );
}
