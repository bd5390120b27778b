import {
  Backpack,
  Coins,
  GraduationCap,
  Info,
  LibraryBig,
  type LucideIcon,
  Plus,
  Shield,
  Sparkles,
  Swords,
} from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import type { Sheet } from "../../../../contract/characters/sheet.ts";
import { LIMITS } from "../../../../contract/common/limits.ts";
import { ownAttacks } from "../../../../referee/rolls/weapons.ts";
import { same } from "../../../../referee/text/same.ts";
import { effectShort } from "../../../kit/effects/sentence.ts";
import { useWording } from "../../../kit/entries/wording.ts";
import { BLANK_ITEMS, type ItemOf, KIND_OF, LISTS, type ListName } from "../../../kit/fields/entries.ts";
import { lineOf, listTitle } from "../../../kit/fields/lines.ts";
import { Button } from "../../../ui/Button.tsx";
import { binder, NumberField, TextArea } from "../../../ui/Field.tsx";
import { Form, FormProblems } from "../../../ui/Form.tsx";
import { FormDrawer } from "../../../ui/FormDrawer.tsx";
import { Section } from "../../../ui/List.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { Menu, MenuItem } from "../../../ui/Menu.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import type { Problem } from "../../../ui/problems.ts";
import { reviewed } from "../suggestions/review.ts";
import { SuggestionsNotice } from "../suggestions/SuggestionsNotice.tsx";
import { EntryDrawer } from "./EntryDrawer.tsx";
import { type SheetEntry, withTaken } from "./from-library.ts";
import { withGear, withSkills } from "./rebase.ts";

const LibraryPicker = lazy(
  async () => (await import("../../../kit/library/LibraryPicker.tsx")).LibraryPicker<SheetEntry["kind"]>,
  ["library"],
);

/** Some of a sheet's fields, which a row sums up and a drawer asks for. */
export interface SheetPart {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly detail: string;
  /** The first of them names the part. */
  readonly owns: readonly [keyof Sheet, ...(keyof Sheet)[]];
  readonly fields: ReactNode;
}

interface SheetPartsProps {
  readonly sheet: Sheet;
  /** Where the sheet sits in the request's body. */
  readonly path: string;
  readonly parts?: readonly SheetPart[];
  readonly problems: readonly Problem[];
  readonly onChange: (sheet: Sheet) => void;
  readonly onSubmit: () => void;
  /** The fields that stand on the page itself. */
  readonly children?: ReactNode;
}

/** An entry is followed by its name too, since play may move it within its list while its drawer is open. */
type Place =
  { readonly part: keyof Sheet } | { readonly list: ListName; readonly index: number; readonly name: string };

const ICONS = { skills: GraduationCap, abilities: Sparkles, attacks: Swords, armor: Shield, gear: Backpack };

/** A sheet's form: a row for each part and each entry, which opens it in a drawer. */
export function SheetParts({
  sheet,
  path,
  parts: given = [],
  problems,
  onChange,
  onSubmit,
  children,
}: SheetPartsProps): ReactNode {
  const wording = useWording();
  const { t } = wording;
  const [place, setPlace] = useState<Place | null>(null);
  const [picking, setPicking] = useState(false);
  const [had, setHad] = useState<readonly string[]>([]);
  const field = binder(sheet, onChange, path);
  const rest: SheetPart = {
    icon: Coins,
    title: t("characters.form.rest"),
    detail: `${t("characters.sheet.money")} ${wording.number(sheet.money || 0)}`,
    owns: ["money", "notes"],
    fields: (
      <>
        <NumberField label={t("characters.sheet.money")} {...field("money")} />
        <TextArea label={t("characters.sheet.notes")} {...field("notes")} />
      </>
    ),
  };
  const parts = [...given, rest];

  function placeOf({ field: name }: Problem): Place | null {
    const [root, top, position] = name?.split(".") ?? [];
    if (root !== path) return null;
    const list = LISTS.find((each) => each === top);
    const entry = list && sheet[list][Number(position)];
    if (entry) return { list, index: Number(position), name: entry.name };
    const part = parts.find(({ owns }) => owns.some((each) => each === top));
    return part ? { part: part.owns[0] } : null;
  }

  // A refusal opens the part that it is about, and is done with once that is closed.
  const [refusal, setRefusal] = useState({ problems, onPage: problems, inDrawer: [] as readonly Problem[] });
  if (refusal.problems !== problems) {
    const onPage = problems.filter((problem) => !placeOf(problem));
    const first = onPage.length === 0 && problems[0] ? placeOf(problems[0]) : null;
    setRefusal({ problems, onPage, inDrawer: problems.filter((problem) => first && same(placeOf(problem), first)) });
    if (first) setPlace(first);
  }

  function close(): void {
    setPlace(null);
    setRefusal({ ...refusal, inDrawer: [] });
  }

  function setList(list: ListName, entries: readonly ItemOf<ListName>[]): void {
    if (list === "skills") onChange(withSkills(sheet, entries as Sheet["skills"]));
    else if (list === "gear") onChange(withGear(sheet, entries as Sheet["gear"]));
    else onChange({ ...sheet, [list]: entries });
  }

  function entryDrawer({ list, index: last, name }: Extract<Place, { list: ListName }>): ReactNode {
    const entries: readonly ItemOf<ListName>[] = sheet[list];
    const index = entries[last]?.name === name ? last : entries.findIndex((entry) => entry.name === name);
    const entry = entries[index];
    if (!entry) return null;
    const remove = (): void => {
      setList(list, entries.toSpliced(index, 1));
      close();
    };
    return (
      <EntryDrawer
        list={list}
        sheet={sheet}
        name={`${path}.${list}.${index}`}
        value={entry}
        problems={refusal.inDrawer}
        onChange={(changed) => {
          setList(list, entries.with(index, changed));
          setPlace({ list, index, name: changed.name });
        }}
        onRemove={remove}
        onClose={same(entry, BLANK_ITEMS[list]) ? remove : close}
      />
    );
  }

  function take(entries: readonly SheetEntry[]): void {
    const taken = withTaken(sheet, entries);
    onChange(taken.sheet);
    setHad(taken.had);
  }

  const part = place && "part" in place && parts.find(({ owns }) => owns[0] === place.part);
  const known = { level: sheet.tier, tier: sheet.tier };
  const offered: readonly unknown[] = ownAttacks(sheet);
  return (
    <>
      <SuggestionsNotice sheet={sheet} onReview={(review) => onChange(reviewed(sheet, review))} />
      <Form problems={refusal.onPage} onSubmit={onSubmit}>
        {children}
        <Menu>
          {parts.map(({ owns: [key], icon, title, detail }) => (
            <MenuItem key={key} icon={icon} title={title} detail={detail} onClick={() => setPlace({ part: key })} />
          ))}
        </Menu>
        <Button icon={LibraryBig} onClick={() => setPicking(true)}>
          {t("characters.library.take")}
        </Button>
        {had.length > 0 && <Notice icon={Info}>{t("characters.library.had", { names: wording.list(had) })}</Notice>}
        {LISTS.map((list) => (
          <Section key={list} title={listTitle(list, t)}>
            <Menu>
              {sheet[list].map((entry, index) => {
                const { facts, effects } = lineOf(list, entry, wording);
                return (
                  <MenuItem
                    key={index}
                    icon={ICONS[list]}
                    title={entry.name || t("characters.form.unnamed")}
                    detail={[
                      list === "attacks" && !offered.includes(entry) ? t("characters.facts.replaced") : facts,
                      ...effects.map((effect) => effectShort(effect, wording, known)),
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                    onClick={() => setPlace({ list, index, name: entry.name })}
                  />
                );
              })}
            </Menu>
            <p>
              <Button
                look="quiet"
                icon={Plus}
                disabled={sheet[list].length >= LIMITS.listItems}
                onClick={() => {
                  onChange({ ...sheet, [list]: [...sheet[list], BLANK_ITEMS[list]] });
                  setPlace({ list, index: sheet[list].length, name: "" });
                }}
              >
                {t(`characters.form.add.${list}`)}
              </Button>
            </p>
          </Section>
        ))}
        <p className="soft">{t("characters.form.cyphersLater")}</p>
        <FormProblems />
      </Form>
      {part && (
        <FormDrawer
          title={part.title}
          action={t("characters.form.done")}
          problems={refusal.inDrawer}
          onSubmit={close}
          onClose={close}
        >
          {part.fields}
        </FormDrawer>
      )}
      {place && "list" in place && entryDrawer(place)}
      <Suspense>
        {picking && (
          <LibraryPicker several kinds={Object.values(KIND_OF)} onTake={take} onClose={() => setPicking(false)} />
        )}
      </Suspense>
    </>
  );
}
