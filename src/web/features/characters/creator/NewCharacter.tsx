import { FileUp, ListChecks, PencilLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Route, Switch, useLocation } from "wouter";
import type { CommandBody } from "../../../../contract/game/commands.ts";
import { paths } from "../../../client/paths.ts";
import { useTable } from "../../../client/table.tsx";
import { useToolText } from "../../../kit/forms/ToolsDrawer.tsx";
import { useOpenDrawer } from "../../../ui/Drawer.tsx";
import { Menu, MenuItem } from "../../../ui/Menu.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { ImportDrawer } from "../files/ImportDrawer.tsx";
import { SheetForm } from "../form/SheetForm.tsx";
import { GuidedForm } from "./GuidedForm.tsx";

/** The three ways to a new character. */
export function NewCharacter(): ReactNode {
  const { t } = useTranslation();
  const text = useToolText();
  const { id, header } = useTable("header").view;
  const open = useOpenDrawer();
  const [, navigate] = useLocation();
  const [brought, setBrought] = useState<CommandBody<"create-character">>();
  const [first] = header.types;
  const path = (way: "guided" | "typed" | "file"): string => `${paths.newCharacter(id)}/${way}`;
  const importing = (close: () => void): ReactNode => (
    <ImportDrawer
      kind="pc"
      onClose={close}
      onAccept={({ body }) => {
        close();
        setBrought(body);
        navigate(path("file"));
      }}
    />
  );
  return (
    <Switch>
      {first && (
        <Route path={path("guided")}>
          <GuidedForm first={first} />
        </Route>
      )}
      <Route path={path("typed")}>
        <SheetForm key="typed" />
      </Route>
      {brought && (
        <Route path={path("file")}>
          <SheetForm key="file" brought={brought} />
        </Route>
      )}
      <Route>
        <Screen title={t("characters.form.create")} back={paths.section(id, "characters")}>
          <Menu>
            <MenuItem
              icon={ListChecks}
              {...text("characters.creator.ways.guided")}
              onClick={() => navigate(path("guided"))}
            />
            <MenuItem
              icon={PencilLine}
              {...text("characters.creator.ways.typed")}
              onClick={() => navigate(path("typed"))}
            />
            <MenuItem icon={FileUp} {...text("characters.creator.ways.file")} onClick={() => open(importing)} />
          </Menu>
        </Screen>
      </Route>
    </Switch>
  );
}
