import { type ComponentProps, type ReactNode, use } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../../../client/table.tsx";
import { PageCardContext, useOpenPage } from "../../../kit/codex/open-page.tsx";
import { useSecretPages } from "../../../kit/codex/queries.ts";

/** For words in a line: a real button cannot break across lines with those around it. */
export function asButton(press: () => void): ComponentProps<"span"> {
  return {
    role: "button",
    tabIndex: 0,
    onClick: press,
    onKeyDown: (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      press();
    },
  };
}

interface Props {
  readonly id: string;
  readonly children: ReactNode;
}

/** Words that open a page's card. Where nothing opens they are only words, which the book's press links by `data-page`. */
export function PageLink(props: Props): ReactNode {
  const { gm } = useTable();
  if (!use(PageCardContext)) return <span data-page={props.id}>{props.children}</span>;
  return gm ? <GmLink {...props} /> : <Link {...props} />;
}

function GmLink(props: Props): ReactNode {
  const { t } = useTranslation();
  const secret = useSecretPages().data?.ids.includes(props.id);
  return <Link {...props} title={secret ? t("scene.prose.unknownPage") : undefined} />;
}

function Link({ id, ...rest }: Props & { title?: string | undefined }): ReactNode {
  const open = useOpenPage();
  return <span data-tirada-page={id} aria-haspopup="dialog" {...asButton(() => open(id))} {...rest} />;
}
