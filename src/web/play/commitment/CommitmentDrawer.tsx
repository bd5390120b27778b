import { Dices, Send as SendIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Done } from "../../../contract/api.ts";
import { type Attempt, applicable } from "../../../contract/attempt.ts";
import type { Commitment, TermsView } from "../../../contract/task.ts";
import { CommandDrawer, type CommandDrawerProps, type Send } from "../../game/CommandDrawer.tsx";
import type { CharacterWithSheet } from "../../game/people.ts";
import { useTable } from "../../game/table.tsx";
import { Problems } from "../../ui/Form.tsx";
import { Pools } from "../../ui/Pools.tsx";
import { Claims } from "./Claims.tsx";
import { EffortTiles } from "./EffortTiles.tsx";
import { type Forecast, forecast, forecastLevels } from "./forecast.ts";
import { commitmentOf, firstPicks, type Start } from "./picks.ts";
import { usePriceText } from "./price-text.ts";
import { Standing } from "./Standing.tsx";
import { useEmptyPool } from "./use-empty-pool.tsx";

interface CommitmentDrawerProps extends Pick<CommandDrawerProps, "title" | "subtitle" | "settled" | "onClose"> {
  /** As it was when the form opened; the form follows it from there. */
  readonly character: CharacterWithSheet;
  readonly terms: TermsView;
  /** task.retry: Effort is required. */
  readonly retry?: boolean;
  readonly start?: Start | null | undefined;
  /** Nothing is rolled or paid until the GM has rated it. */
  readonly proposing?: boolean;
  readonly onCommit: (send: Send, commitment: Commitment) => Promise<Done | null>;
  /** The caller's own fields, above the commitment and below it. */
  readonly children?: ReactNode;
  readonly options?: ReactNode;
}

/** Where a player picks skills, assets and Effort for any roll, and sees what they come to. */
export function CommitmentDrawer({
  character,
  terms,
  retry = false,
  start,
  proposing,
  onCommit,
  children,
  options,
  ...drawer
}: CommitmentDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const priceText = usePriceText();
  const [picks, setPicks] = useState(() => firstPicks(character.sheet, { effort: retry ? 1 : 0, ...start }));

  const current = view.characters.find(({ id }) => id === character.id) ?? character;
  const sheet = current.sheet ?? character.sheet;
  const against = view.npcs.find(({ id }) => id === terms.npc?.id);
  const attempt: Attempt = {
    sheet,
    settings: view.header.settings,
    // The GM sees every difficulty, but her own character is told no more than anyone's.
    terms: terms.disclosure === "open" ? terms : { ...terms, difficulty: null },
    lasting: [...current.modifiers, ...(against?.modifiers ?? [])],
    commitment: commitmentOf(sheet, terms, picks),
    retry,
  };
  const result = forecast(attempt);
  const chosen = "code" in result ? null : result;
  const { warning, unheeded } = useEmptyPool(sheet, terms.stat, chosen?.plan.emptiesPool ?? false);
  const verb = proposing ? "propose" : (chosen?.odds?.outcome ?? "roll");

  const explain = ({ plan, odds, cost }: Forecast): string => {
    if (odds?.outcome === "impossible") return t("commitment.impossible");
    const refund = cost > 0 && odds?.outcome !== "routine" ? ` ${t("commitment.refund")}` : "";
    return priceText(plan.assessment.price) + refund;
  };

  return (
    <CommandDrawer
      {...drawer}
      action={t(`commitment.action.${verb}`, { count: chosen?.cost ?? 0, stat: t(`words.stat.${terms.stat}`) })}
      icon={proposing ? SendIcon : Dices}
      disabled={!chosen || unheeded}
      onSend={async (send) => chosen && onCommit(send, chosen.commitment)}
    >
      {children}
      <Claims sheet={sheet} terms={terms} picks={picks} commitment={attempt.commitment} onChange={setPicks} />
      <Standing
        circumstances={terms.circumstances}
        lasting={applicable(attempt.lasting, terms.stat)}
        modifiers={chosen?.plan.assessment.modifiers ?? []}
      />
      {!("code" in result && result.code === "cannot-act") && (
        <EffortTiles
          levels={forecastLevels(attempt)}
          stat={terms.stat}
          value={attempt.commitment.effort}
          onChange={(effort) => setPicks({ ...picks, effort })}
        />
      )}
      {"code" in result ? <Problems problems={[result]} /> : <p className="soft">{explain(result)}</p>}
      <Pools sheet={sheet} />
      {options}
      {warning}
    </CommandDrawer>
  );
}
