import { Hourglass, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { LastingModifier } from "../../../contract/effects/shorthand.ts";
import { helps } from "../../../referee/effects/bearing.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { IconButton } from "../../ui/Button.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { useLastingText } from "./influence.ts";
import styles from "./LastingModifiers.module.css";

interface LastingModifiersProps {
  readonly holderId: string;
  readonly modifiers: readonly LastingModifier[];
}

/** The GM may end any; a player only a helpful one of their own. */
export function LastingModifiers({ holderId, modifiers }: LastingModifiersProps): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const { problems, send } = useCommand();
  const lastingText = useLastingText();
  if (modifiers.length === 0) return null;
  const own = view.characters.some(({ id, memberId }) => id === holderId && memberId === view.me.id);
  return (
    <div className={styles.modifiers}>
      {modifiers.map((modifier) => (
        <span key={modifier.id}>
          <Chip icon={Hourglass}>{lastingText(modifier)}</Chip>
          {(gm || (own && helps(modifier.influence))) && (
            <IconButton
              icon={X}
              label={t("common.removeNamed", { name: modifier.influence.label })}
              onClick={() => send("remove-modifier", { holderId, modifierId: modifier.id })}
            />
          )}
        </span>
      ))}
      <Problems problems={problems} />
    </div>
  );
}
