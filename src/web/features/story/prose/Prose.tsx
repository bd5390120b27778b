import { createElement, Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Block, Document, Inline } from "../../../../contract/story/document.ts";
import { Handout } from "../../pictures/pictures.tsx";
import styles from "./Prose.module.css";

const MARK_TAGS = { bold: "strong", italic: "em", underline: "u", strike: "s", spoiler: "span", page: "span" } as const;

/** A post's text and its out-of-character note, built node by node: nothing in them is ever read as HTML. */
export function Prose({ document, note }: { document: Document; note: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <div className={styles.prose}>{inOrder(document.content.map(block))}</div>
      {note && (
        <div role="note" className={styles.note}>
          <p className="eyebrow">{t("scene.writing.outOfCharacter")}</p>
          <p>{note}</p>
        </div>
      )}
    </>
  );
}

/** As arguments, nodes need no keys. */
function inOrder(nodes: readonly ReactNode[] = []): ReactNode {
  return createElement(Fragment, null, ...nodes);
}

function block(node: Block): ReactNode {
  switch (node.type) {
    case "paragraph":
      return <p>{inOrder(node.content?.map(inline))}</p>;
    case "heading":
      return node.content?.length ? <h3>{inOrder(node.content.map(inline))}</h3> : null;
    case "blockquote":
      return <blockquote data-tirada-speaker={node.attrs.speaker}>{inOrder(node.content.map(block))}</blockquote>;
    case "picture":
      return <Handout {...node.attrs} />;
    case "horizontalRule":
      return <hr />;
  }
}

function inline(node: Inline): ReactNode {
  if (node.type === "hardBreak") return <br />;
  if (node.type === "mention") return <span data-tirada-id={node.attrs.id}>@{node.attrs.label}</span>;
  return (node.marks ?? []).reduce<ReactNode>(
    (inner, mark) =>
      mark.type === "link" ? (
        <a href={mark.attrs.href} target="_blank" rel="noopener noreferrer nofollow">
          {inner}
        </a>
      ) : (
        createElement(MARK_TAGS[mark.type], null, inner)
      ),
    node.text,
  );
}
