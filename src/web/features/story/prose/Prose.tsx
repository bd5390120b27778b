import { createElement, Fragment, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Block, Document, Inline, Mark } from "../../../../contract/story/document.ts";
import { runsOf } from "../../../../referee/text/document.ts";
import { Handout } from "../../pictures/pictures.tsx";
import { asButton, PageLink } from "./PageLink.tsx";
import styles from "./Prose.module.css";

const MARK_TAGS = { bold: "strong", italic: "em", underline: "u", strike: "s" } as const;

/** A post's text and its out-of-character note, built node by node: nothing in them is ever read as HTML. */
export function Prose({ document, note }: { document: Document; note: string }): ReactNode {
  const { t } = useTranslation();
  /** Each spoiler is known by its first words, so that an edit uncovers no other. */
  const [uncovered, setUncovered] = useState<readonly (Inline | undefined)[]>([]);
  /** A spoiler that goes on from one paragraph or cell to the next is one, and one tap uncovers it. */
  let running: Inline | undefined;

  function line(inlines: readonly Inline[] = []): ReactNode {
    return inOrder(runsOf(inlines), ({ spoiler, content }) => {
      const first = spoiler ? (running ?? content[0]) : undefined;
      running = first;
      const words = inOrder(content, inline);
      if (!spoiler) return words;
      // Once uncovered it keeps the focus, so that a screen reader goes on from its words.
      const state = uncovered.includes(first)
        ? { tabIndex: -1 }
        : {
            ...asButton(() => setUncovered([...uncovered, first])),
            "aria-label": t("scene.prose.spoiler"),
            "data-veiled": "",
          };
      return (
        <span data-tirada-spoiler="" {...state}>
          <span>{words}</span>
        </span>
      );
    });
  }

  function block(node: Block): ReactNode {
    switch (node.type) {
      case "paragraph":
        return <p>{line(node.content)}</p>;
      case "heading": {
        const level = node.attrs?.level ?? 1;
        if (!node.content?.length) return null;
        return createElement(`h${level + 2}`, { "data-tirada-level": level }, line(node.content));
      }
      case "blockquote":
        return (
          <blockquote data-tirada-entryid={node.attrs.entryId} data-tirada-speaker={node.attrs.speaker}>
            {inOrder(node.content, block)}
          </blockquote>
        );
      case "bulletList":
      case "orderedList": {
        const items = inOrder(node.content, (item) => <li>{inOrder(item.content, block)}</li>);
        return node.type === "bulletList" ? <ul>{items}</ul> : <ol start={node.attrs.start}>{items}</ol>;
      }
      case "table":
        return (
          // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: a wide one is scrolled with the keys.
          <div data-tirada-table="" role="group" aria-label={t("scene.prose.table")} tabIndex={0}>
            <table>
              <tbody>
                {inOrder(node.content, (row) => (
                  <tr>
                    {inOrder(row.content, ({ type, content }) =>
                      createElement(type === "tableHeader" ? "th" : "td", null, inOrder(content, block)),
                    )}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        );
      case "picture":
        return <Handout {...node.attrs} />;
      case "horizontalRule":
        return <hr />;
    }
  }

  return (
    <>
      <div className={styles.prose}>{inOrder(document.content, block)}</div>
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
function inOrder<Node>(nodes: readonly Node[], show: (node: Node) => ReactNode): ReactNode {
  return createElement(Fragment, null, ...nodes.map(show));
}

function inline(node: Inline): ReactNode {
  if (node.type === "hardBreak") return <br />;
  const words = node.type === "text" ? node.text : <span data-tirada-id={node.attrs.id}>@{node.attrs.label}</span>;
  const marks: readonly Mark[] = node.marks ?? [];
  return marks.reduce<ReactNode>(marked, words);
}

function marked(inner: ReactNode, mark: Mark): ReactNode {
  switch (mark.type) {
    case "link":
      return (
        <a href={mark.attrs.href} target="_blank" rel="noopener noreferrer nofollow">
          {inner}
        </a>
      );
    case "page":
      return <PageLink id={mark.attrs.id}>{inner}</PageLink>;
    case "spoiler":
      return inner;
    default:
      return createElement(MARK_TAGS[mark.type], null, inner);
  }
}
