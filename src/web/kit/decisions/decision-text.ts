import { useTranslation } from "react-i18next";
import type { EntryOf, EntryView } from "../../../contract/game/entries.ts";
import type { DecisionView, GameView } from "../../../contract/game/views.ts";
import { EXTRA_DAMAGE } from "../../../rules/index.ts";
import { castOf, nameOf } from "../../client/people.ts";
import { capital } from "../../ui/format.ts";
import { useTermsText } from "../entries/wording.ts";
import { useHoldText } from "../rolls/hold-text.ts";

interface DecisionText {
  readonly title: string;
  readonly detail: string;
  /** The label of a button that leads to it. */
  readonly action: string;
}

/** What the texts may say of the card that a decision hangs on. */
interface Words {
  /** Whose card it is, and the NPC on it. */
  readonly name: string;
  readonly foe: string;
  /** Its own words, and a particular. */
  readonly title: string;
  readonly about: string;
}

/** Those whose title speaks to the player, unless it would be unclear which character is meant. */
const PERSONAL = [
  "reroll",
  "attack-effect",
  "recovery",
  "initiative",
  "action",
  "defence",
  "intercept",
  "held",
  "join",
] as const;

/** What a decision asks of its owner. */
export function useDecisionText(): (view: GameView, decision: DecisionView) => DecisionText {
  const { t } = useTranslation();
  const termsText = useTermsText();
  const holdText = useHoldText();

  const strikeText = ({ terms, opposed, follows, area }: EntryOf<"strike">): string =>
    [
      terms.title,
      follows ? t("decisions.strike.second") : area && t("attack.area"),
      opposed === null
        ? termsText(terms)
        : t("decisions.strike.opposed", { stat: t(`words.stat.${terms.stat}`), total: opposed }),
    ]
      .filter(Boolean)
      .join(" · ");

  const wordsOf = (view: GameView, entry: EntryView): Partial<Words> => {
    switch (entry.kind) {
      case "offer":
        return { title: entry.terms.title, about: termsText(entry.terms) };
      case "proposal": {
        const effort = t("decisions.effort", { count: entry.effort });
        return { title: entry.title, about: `${t(`words.stat.${entry.stat}`)} · ${effort}` };
      }
      case "task": {
        const title = entry.terms.title || t(`decisions.untitled.${entry.purpose.kind}`);
        return { title, about: entry.effect ? t(`words.effect.${entry.effect}`) : "" };
      }
      case "intrusion":
        return {
          title: entry.moreDamage ? t("decisions.moreDamage", { damage: EXTRA_DAMAGE.naturalOne }) : entry.teaser,
        };
      case "review":
        return { name: entry.character.name, about: entry.note };
      case "round":
        return { about: t("decisions.round", { count: entry.round }) };
      case "strike":
        return { foe: entry.attacker.name, about: strikeText(entry) };
      case "deed":
        return { foe: entry.npcs[0]?.name ?? "" };
      case "manoeuvre":
        return { title: entry.manoeuvre.kind === "wait" ? entry.manoeuvre.trigger : "" };
      case "project":
        return { title: t(`workshop.title.${entry.goal.work}`, { title: entry.goal.thing.name }) };
      case "held":
        return { about: holdText(view, entry) };
      case "benefit":
        return { title: entry.benefit.name, about: String(entry.benefit.xp) };
      case "recovery":
        return { about: String(entry.points) };
      default:
        return {};
    }
  };

  return (view, { kind, entry, mine, characterIds }) => {
    if (kind === "npc-turn" && view.fights.some(({ id, foesStand }) => id === entry.sceneId && !foesStand))
      return { title: t("decisions.won.title"), detail: t("decisions.won.detail"), action: t("decisions.won.action") };
    const name = nameOf(view, ("characterId" in entry && entry.characterId) || (characterIds[0] ?? ""));
    const words: Words = { name, foe: "", title: "", about: "", ...wordsOf(view, entry) };
    const personal =
      mine &&
      castOf(view).filter(({ memberId }) => memberId === view.me.id).length === 1 &&
      PERSONAL.find((each) => each === kind);
    const title = t(personal ? `decisions.yours.${personal}` : `decisions.ask.${kind}.title`, { ...words });
    return {
      // It may open with a name such as "un rasgador".
      title: capital(title),
      detail: t(`decisions.ask.${kind}.detail`, { ...words }),
      action: t(`decisions.ask.${kind}.action`),
    };
  };
}
