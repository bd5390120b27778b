import { Extension } from "@tiptap/core";
import { Plugin } from "@tiptap/pm/state";
import type { NodeViewConstructor } from "@tiptap/pm/view";
import { pictureUrl } from "../../pictures/url.ts";

/** How the editor shows a picture, whose address depends on the game. */
export function showPictures(gameId: string): Extension {
  const picture: NodeViewConstructor = ({ attrs }) => {
    const dom = document.createElement("figure");
    dom.append(Object.assign(new Image(), { src: pictureUrl(gameId, attrs.id), alt: attrs.alt }));
    return { dom };
  };
  return Extension.create({
    name: "showPictures",
    addProseMirrorPlugins: () => [new Plugin({ props: { nodeViews: { picture } } })],
  });
}
