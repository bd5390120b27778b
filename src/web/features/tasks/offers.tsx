import { Lightbulb, Target } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { TermsView } from "../../../contract/rolls/task.ts";
import { useGame } from "../../client/table.tsx";
import { Card, type CardProps, ForGm, Words } from "../../kit/entries/Card.tsx";
import { type Step, when } from "../../kit/entries/Steps.tsx";
import { termsText, useWording, type Wording } from "../../kit/entries/wording.ts";
import { actionSteps, circumstanceSteps, modifierStep } from "../../kit/entries/working.ts";
import { Chip } from "../../ui/Chip.tsx";
import { lazy } from "../../ui/lazy.tsx";

export const Outcomes = lazy(async () => (await import("../ahead/Outcomes.tsx")).Outcomes, ["ahead"]);

export function OfferCard(props: CardProps<EntryOf<"offer">>): ReactNode {
  const { terms, characterIds, takers, status, returned, takesAction, armed } = props.entry;
  const wording = useWording();
  const { t, name, list } = wording;
  const names = list(characterIds.map(name), takers === "first" ? "disjunction" : "conjunction");
  // One taker's roll shows the terms in its place, but an offer to several is still read by the rest.
  const alone = takers === "first" || characterIds.length === 1;
  const waiting = useGame(
    ({ view }) => status === "open" || view.decisions.some(({ entry }) => entry.id === props.entry.id),
  );
  const free: Step = { rule: "fight.initiative", text: t("cards.step.noAction") };
  return (
    <Card
      {...props}
      icon={Target}
      detail={[t("cards.offer.for", { names }), terms.npc?.name, termsText(terms, t)].filter(Boolean).join(" · ")}
      spent={!waiting}
      steps={status === "taken" && alone ? [] : [...termsSteps(terms, wording), ...when(!takesAction, free)]}
      marks={status === "lapsed" && <Chip>{t("cards.offer.lapsed")}</Chip>}
    >
      {returned && <p>{t(`cards.offer.returned.${returned}`)}</p>}
      {armed && (
        <ForGm label={t("cards.offer.armed")}>
          <Words>{armed.teaser}</Words>
          <p className="story">{armed.text}</p>
        </ForGm>
      )}
      <Suspense>{props.entry.outcomes && <Outcomes card={props.entry} />}</Suspense>
    </Card>
  );
}

function termsSteps(terms: TermsView, wording: Wording): Step[] {
  const { t } = wording;
  const { difficulty, disclosure, circumstances, initialCost } = terms;
  const base = t(circumstances.length > 0 ? "cards.terms.base" : "cards.terms.difficulty", {
    difficulty: difficulty ?? 0,
  });
  return [
    ...actionSteps(terms.action, wording),
    ...(disclosure === "open"
      ? when(circumstances.length > 0, { rule: "task.declare", text: base })
      : when(difficulty !== null, { rule: "task.hint", text: base, tone: "secret" })),
    ...circumstanceSteps(terms, false, wording),
    ...circumstanceSteps(terms, true, wording),
    ...when(initialCost > 0, { rule: "cost.initial", text: t("cards.step.initial", { cost: initialCost }) }),
    ...when(terms.sealed, { rule: "task.hint", text: t("cards.step.sealed") }),
    ...when(terms.retry === "forbidden", { rule: "task.retry", text: t("cards.step.noRetry") }),
  ];
}

export function ProposalCard(props: CardProps<EntryOf<"proposal">>): ReactNode {
  const { claims, effort, cost, team, askFirst, status, note } = props.entry;
  const wording = useWording();
  const { t } = wording;
  const stat = t(`words.stat.${props.entry.stat}`);
  const price = t("cards.proposal.cost", { points: t("cards.points", { points: cost, stat }) });
  return (
    <Card
      {...props}
      icon={Lightbulb}
      spent={status !== "open"}
      detail={askFirst ? `${stat} · ${t("cards.proposal.askFirst")}` : stat}
      steps={[
        ...actionSteps(props.entry.action, wording),
        ...claims.map((claim) => modifierStep(claim, wording)),
        ...when(effort > 0, modifierStep({ rule: "task.effort", kind: "effort", amount: -effort }, wording)),
        ...(team === "help" || team === "complement"
          ? [{ rule: `team.${team}` as const, text: t(`cards.proposal.${team}`) }]
          : []),
        ...when(cost > 0 && status === "open", { rule: "cost.pool", text: price }),
      ]}
      marks={status !== "open" && <Chip>{t(`cards.proposal.${status}`)}</Chip>}
    >
      <Words>{note}</Words>
    </Card>
  );
}
