import { useTranslation } from "react-i18next";
import type { Audience } from "../../../contract/common/primitives.ts";
import type { GameView } from "../../../contract/game/views.ts";
import { nameOf, useNames } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { useFormat } from "../../ui/format.ts";

/** The readers to list by name. The GM reads everything, so she is mentioned separately. */
function withoutGm(view: Pick<GameView, "members">, ids: readonly string[]): string[] {
  return ids.filter((id) => !view.members.some((member) => member.id === id && member.role === "gm"));
}

/** Whom a whisper of the viewer's reaches, besides the viewer and the GM. */
export function recipientsOf(view: Pick<GameView, "me" | "characters" | "members">, ids: readonly string[]): string[] {
  const own = [view.me, ...view.characters.filter(({ memberId }) => memberId === view.me.id)];
  return withoutGm(view, ids).filter((id) => !own.some((person) => person.id === id));
}

/** "Solo Oskil y el DJ". */
export function useReadersText(): (ids: readonly string[]) => string {
  const { t } = useTranslation();
  const { view } = useTable("members");
  const { list } = useFormat();
  const name = useNames();
  return (ids) => {
    const names = withoutGm(view, ids).map(name);
    return t("scene.audience.only", { readers: list([...names.filter(Boolean), t("scene.audience.theGm")]) });
  };
}

/** Whom the viewer is writing to: `to` is "Oskil y el DJ", and `send` "Enviar a Oskil y al DJ". */
export function useRecipientsText(): (audience: Audience) => { readonly to: string; readonly send: string } {
  const { t } = useTranslation();
  const { view, gm } = useTable("members", "characters");
  const { list } = useFormat();
  return (audience) => {
    if (audience === "everyone") return { to: t("scene.audience.all"), send: t("scene.audience.publish") };
    const names = recipientsOf(view, audience).map((id) => nameOf(view, id));
    if (gm && names.length === 0) return { to: t("scene.audience.me"), send: t("scene.audience.keep") };
    const each = names.map((name) => t("scene.audience.toReader", { name }));
    return {
      to: list(gm ? names : [...names, t("scene.audience.theGm")]),
      send: t("scene.audience.send", { readers: list(gm ? each : [...each, t("scene.audience.toGm")]) }),
    };
  };
}
