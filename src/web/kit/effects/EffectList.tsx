import { Ellipsis, Plus, Trash2 } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { Effect, PlainEffect } from "../../../rules/index.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Pill } from "../../ui/Chip.tsx";
import { Group } from "../../ui/Choice.tsx";
import type { Bound } from "../../ui/Field.tsx";
import { capital, useFormat } from "../../ui/format.ts";
import { FormContext } from "../../ui/ProblemText.tsx";
import styles from "./Effects.module.css";
import { ChoiceFields, CountsForFields, LastsFields, OnFields, type PartProps, WhenFields } from "./PartFields.tsx";
import { effectParts, effectSentence, type Part } from "./sentence.ts";
import { type Bearer, type Kind, kindsFor, partsOf, usualEffect } from "./shapes.ts";
import { WhatFields } from "./WhatFields.tsx";

interface EffectListProps extends Bound<readonly Effect[]> {
  readonly bearer: Bearer;
}

/** Some effects, each as a sentence whose parts are tapped to change them, and a way to add one. */
export function EffectList({ name, value, onChange, bearer }: EffectListProps): ReactNode {
  const { t } = useTranslation();
  const [adding, setAdding] = useState(false);
  const [open, setOpen] = useState<{ readonly index: number; readonly part: Part } | null>(null);

  // A refusal opens the part that it is about.
  const problem = use(FormContext).all.find(({ field }) => field?.startsWith(`${name}.`));
  const [shown, setShown] = useState<typeof problem>();
  if (problem !== shown) {
    setShown(problem);
    const [index, part = ""] = problem?.field?.slice(name.length + 1).split(".") ?? [];
    if (problem) setOpen({ index: Number(index), part: part in PANELS ? (part as Part) : "what" });
  }

  function add(kind: Kind): void {
    onChange([...value, usualEffect(kind, bearer)]);
    setAdding(false);
    setOpen({ index: value.length, part: "what" });
  }

  return (
    <div className="stack">
      {value.map((effect, index) => (
        <EffectEditor
          key={`${index} ${effect.kind}`}
          name={`${name}.${index}`}
          bearer={bearer}
          value={effect}
          onChange={(changed) => onChange(value.with(index, changed))}
          open={open?.index === index ? open.part : null}
          onOpen={(part) => setOpen(part && { index, part })}
          onRemove={() => {
            setOpen(null);
            onChange(value.toSpliced(index, 1));
          }}
        />
      ))}
      {value.length < LIMITS.effects && (
        <p>
          <Button look="quiet" icon={Plus} aria-expanded={adding} onClick={() => setAdding(!adding)}>
            {t(bearer === "condition" ? "editor.addInner" : "editor.add")}
          </Button>
        </p>
      )}
      {adding &&
        kindsFor(bearer).map(({ group, kinds }) => (
          <Group key={group} name={`${name}#${group}`} label={t(`editor.group.${group}`)}>
            <div className="row">
              {kinds.map((kind) => (
                <Pill key={kind} onClick={() => add(kind)}>
                  {t(`editor.kind.${kind}`)}
                </Pill>
              ))}
            </div>
          </Group>
        ))}
    </div>
  );
}

const PANELS: Readonly<Record<Part, (props: PartProps) => ReactNode>> = {
  what: WhatPanel,
  countsFor: CountsForFields,
  on: OnFields,
  lasts: LastsFields,
  when: WhenFields,
  choice: ChoiceFields,
};

function WhatPanel(props: PartProps): ReactNode {
  const { name, value, onChange } = props;
  return (
    <>
      <WhatFields {...props} />
      {value.kind === "condition" && value.name === "named" && (
        <EffectList
          name={`${name}.effects`}
          bearer="condition"
          value={value.effects ?? []}
          onChange={(effects) => onChange({ ...value, effects: effects as readonly PlainEffect[] })}
        />
      )}
    </>
  );
}

interface EffectEditorProps extends PartProps {
  readonly open: Part | null;
  readonly onOpen: (part: Part | null) => void;
  readonly onRemove: () => void;
}

function EffectEditor({ open, onOpen, onRemove, ...props }: EffectEditorProps): ReactNode {
  const { value: effect, bearer } = props;
  const { t } = useTranslation();
  const voice = { t, ...useFormat() };
  const [unfolded, setUnfolded] = useState(false);
  const said = effectParts(effect, voice);
  const unsaid: Record<Part, string> = {
    what: t("editor.name"),
    countsFor: t(effect.kind === "damage" || effect.when === "hit" ? "editor.unsaid.attacks" : "editor.unsaid.rolls"),
    on: t(effect.when === "hit" ? "sentence.on.target" : "sentence.on.holder"),
    lasts: t("editor.unsaid.lasts"),
    when: t("sentence.when.always"),
    choice: t("editor.unsaid.choice"),
  };
  const parts = partsOf(effect, bearer);
  const usual = parts.filter((part) => said[part] || part === open || ["what", "countsFor", "when"].includes(part));
  const Panel = open && PANELS[open];
  return (
    <fieldset className={`stack ${styles.effect}`} aria-label={capital(effectSentence(effect, voice))}>
      <div className={styles.line}>
        <p className={styles.sentence}>
          {(unfolded ? parts : usual).map((part) => (
            <button
              key={part}
              type="button"
              className={said[part] ? styles.part : styles.unsaid}
              title={t(`editor.part.${part}`)}
              aria-expanded={part === open}
              onClick={() => onOpen(part === open ? null : part)}
            >
              {part === "what" ? capital(said.what || unsaid.what) : said[part] || unsaid[part]}
            </button>
          ))}
          {!unfolded && usual.length < parts.length && (
            <IconButton icon={Ellipsis} label={t("editor.moreParts")} onClick={() => setUnfolded(true)} />
          )}
        </p>
        <IconButton icon={Trash2} label={t("editor.remove")} onClick={onRemove} />
      </div>
      {Panel && <Panel {...props} />}
    </fieldset>
  );
}
