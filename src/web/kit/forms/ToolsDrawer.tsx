import type { ParseKeys } from "i18next";
import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../client/table.tsx";
import { Drawer } from "../../ui/Drawer.tsx";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import type { Problem } from "../../ui/problems.ts";
import type { Send } from "./CommandDrawer.tsx";

/** A tool has a form, or acts at a tap and answers with whether it did. */
export type Tool = { readonly icon: LucideIcon; readonly title: string; readonly detail: string } & (
  | { readonly form: ReactNode }
  | { readonly run: (send: Send) => Promise<unknown> }
);

/** Those that do not apply just now are left in as `false`. */
export type Tools = readonly (Tool | false | undefined)[];

interface ToolsDrawerProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  readonly tools: Tools;
  readonly problems?: readonly Problem[];
  readonly onClose: () => void;
}

/** A menu of the GM's. The chosen form takes its place, and stays even if its tool ceases to apply. */
export function ToolsDrawer({ tools, problems: others = [], ...drawer }: ToolsDrawerProps): ReactNode {
  const { send, problems } = useCommand();
  const [form, setForm] = useState<ReactNode>(null);
  if (form) return form;
  const pick = async (tool: Tool): Promise<void> => {
    if ("form" in tool) setForm(tool.form);
    else if (await tool.run(send)) drawer.onClose();
  };
  return (
    <Drawer {...drawer}>
      <Menu>
        {tools.map(
          (tool) =>
            tool && (
              <MenuItem
                key={tool.title}
                icon={tool.icon}
                title={tool.title}
                detail={tool.detail}
                onClick={() => pick(tool)}
              />
            ),
        )}
      </Menu>
      <Problems problems={[...problems, ...others]} />
    </Drawer>
  );
}

type StemOf<Key, End extends string> = Key extends `${infer Stem}.${End}` ? Stem : never;

/** The texts that have both a title and a detail. */
type Titled = StemOf<ParseKeys, "title"> & StemOf<ParseKeys, "detail">;

export function useToolText(): (key: Titled) => { readonly title: string; readonly detail: string } {
  const { t } = useTranslation();
  return (key) => ({ title: t(`${key}.title`), detail: t(`${key}.detail`) });
}
