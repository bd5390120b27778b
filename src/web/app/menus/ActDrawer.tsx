import { ClipboardList, Dices, Gem, Hourglass, ShieldPlus, Target } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { isReady, setOffByUse } from "../../../referee/effects/use.ts";
import { actionRefusal, type Participant, participantOf, threatTo } from "../../../referee/options/action.ts";
import { inPlayOrder } from "../../../referee/options/decisions.ts";
import { protectionsIn } from "../../../referee/options/protection.ts";
import { holdsIn } from "../../../referee/rolls/teamwork.ts";
import { itemAttack } from "../../../referee/rolls/weapons.ts";
import { nameOf, playable } from "../../client/people.ts";
import { useTable, useWholeTable } from "../../client/table.tsx";
import { OrdersDrawer } from "../../features/absence/OrdersDrawer.tsx";
import { CompanionItems } from "../../features/companions/CompanionMenu.tsx";
import { REACTION_ICONS } from "../../features/fights/answers.tsx";
import { AttackDrawer } from "../../features/fights/attack/AttackDrawer.tsx";
import { ReactionDrawer } from "../../features/fights/ReactionDrawer.tsx";
import { UseItemDrawer } from "../../features/items/UseItemDrawer.tsx";
import { DiceDrawer } from "../../features/story/DiceDrawer.tsx";
import { TakeDrawer } from "../../features/tasks/TakeDrawer.tsx";
import { protectTitle } from "../../features/teamwork/ProtectButton.tsx";
import { ProtectDrawer } from "../../features/teamwork/ProtectDrawer.tsx";
import { DriftItem } from "../../features/world/DriftItem.tsx";
import type { ActDrawerProps } from "../../kit/decisions/answer.tsx";
import { useDecisionText } from "../../kit/decisions/decision-text.ts";
import { effectsSummary } from "../../kit/effects/sentence.ts";
import { publicName, termsText, useWording } from "../../kit/entries/wording.ts";
import { type Acting, Behalf } from "../../kit/forms/acting.tsx";
import { CharacterChoice } from "../../kit/forms/choices.tsx";
import { holdText } from "../../kit/rolls/hold-text.ts";
import { Drawer } from "../../ui/Drawer.tsx";
import { capital, useFormat } from "../../ui/format.ts";
import { Menu, MenuItem } from "../../ui/Menu.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { ACTION_ICONS, ACTIONS, type Action, fitting, formOf } from "./actions.tsx";

/** Everything that a character can start in a scene. The chosen form takes this drawer's place. */
export function ActDrawer({ scene, characterId, joining, weapon, onClose }: ActDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "characters", "decisions");
  const characters = playable(view, scene);
  const awaited = ({ id }: { id: string }): boolean =>
    view.decisions.some((each) => each.blocking && each.entry.sceneId === scene.id && each.characterIds.includes(id));
  const [chosenId, setChosenId] = useState(characterId ?? characters.find(awaited)?.id);
  const [form, setForm] = useState<ReactNode>(null);
  if (form) return form;

  const character = characters.find(({ id }) => id === chosenId) ?? characters[0];
  const team = joining ? ({ kind: "join", heldId: joining.id } as const) : null;
  if (weapon && character)
    return <AttackDrawer scene={scene} character={character} weapon={weapon} onClose={onClose} />;
  return (
    <Drawer
      title={joining ? t("forms.act.joining", { name: nameOf(view, joining.characterId) }) : t("forms.act.title")}
      subtitle={character ? t("forms.act.prompt", { name: character.name }) : t("forms.act.nobody")}
      onClose={onClose}
    >
      {character && characters.length > 1 && !joining && (
        <CharacterChoice
          label={t("forms.act.as")}
          characters={characters}
          value={character.id}
          onChange={setChosenId}
        />
      )}
      {character && <Behalf character={character} />}
      {character && <ActionMenu acting={{ scene, character, team, onClose }} onPick={setForm} />}
      {character && !joining && (
        <CompanionItems scene={scene} characterId={character.id} onPick={setForm} onClose={onClose} />
      )}
      {joining ? (
        <p className="soft">{t("forms.act.joiningNote")}</p>
      ) : (
        <Menu>
          <MenuItem
            icon={Dices}
            title={t("forms.act.dice.title")}
            detail={t("forms.act.dice.detail")}
            onClick={() => setForm(<DiceDrawer scene={scene} characterId={character?.id ?? null} onClose={onClose} />)}
          />
          {character && (
            <MenuItem
              icon={ClipboardList}
              title={t("absence.orders.title")}
              detail={t("absence.orders.detail")}
              onClick={() => setForm(<OrdersDrawer characterId={character.id} onClose={onClose} />)}
            />
          )}
        </Menu>
      )}
    </Drawer>
  );
}

interface MenuProps {
  readonly acting: Acting;
  readonly onPick: (form: ReactNode) => void;
}

/** What a character is asked for in a scene, and then what they can do with their action, if they have one. */
function ActionMenu({ acting, onPick }: MenuProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const { scene, character, team } = acting;
  const who = participantOf(view, scene.id, character);
  const fighting = who.fighting === "here";
  const barred = barredBy(who);
  const why = barred ?? (actionRefusal(who) && "debilitated");
  const actions: readonly Action[] = barred
    ? []
    : ACTIONS[why ? "debilitated" : team ? "joining" : fighting ? "fighting" : "free"];
  const holds = holdsIn({ view, sceneId: scene.id, character });
  const holdFor = (action: Action): (typeof holds)[number] | undefined =>
    holds.find((held) => (held.for === "help" ? action === "help" : action === "attack" && held.ranged !== null));
  // A short menu needs no sorting out.
  const first = why || team ? actions : [...new Set([...actions.filter(holdFor), ...fitting(character, fighting)])];
  const rest = actions.filter((action) => !first.includes(action));

  function item(action: Action): ReactNode {
    const form = formOf(action, acting, view, fighting);
    if (!form) return null;
    if (action === "item") return <Items key={action} acting={acting} onPick={onPick} form={form} />;
    const wanted = holdFor(action);
    return (
      <MenuItem
        key={action}
        awaited={wanted !== undefined}
        icon={ACTION_ICONS[action]}
        title={t(`forms.act.${action}.title`)}
        detail={wanted ? holdText(view, wanted, t) : t(`forms.act.${action}.detail`)}
        onClick={() => onPick(form)}
      />
    );
  }

  return (
    <>
      {why && (
        <Notice tone="waiting" icon={Hourglass}>
          {t(`forms.act.barred.${why}`, { name: character.name })}
        </Notice>
      )}
      <Menu>
        <Asked acting={acting} onPick={onPick} />
        {!team && <Protecting acting={acting} onPick={onPick} />}
        {first.map(item)}
        {!team && who.track !== "dead" && <DriftItem {...acting} />}
      </Menu>
      {rest.length > 0 && (
        <>
          <h3 className="eyebrow">{t("forms.act.others")}</h3>
          <Menu>{rest.map(item)}</Menu>
        </>
      )}
    </>
  );
}

/** Those that are known to do something stand by name, so that using one takes no choosing. */
function Items({ acting, onPick, form }: MenuProps & { form: ReactNode }): ReactNode {
  const wording = useWording();
  const { t } = wording;
  const { items, sheet } = acting.character;
  return (
    <>
      {items?.map((item) => {
        const weapon = isReady(item) ? null : itemAttack(acting.character, item.id);
        if (weapon === undefined) return null;
        const scale = { level: item.known?.level ?? 0, tier: sheet.tier };
        const does = effectsSummary(setOffByUse(item.known?.effects), wording, scale);
        return (
          <MenuItem
            key={item.id}
            icon={Gem}
            title={t("uses.use.named", { name: publicName(item, t) })}
            detail={capital(does)}
            onClick={() =>
              onPick(weapon ? <AttackDrawer {...acting} weapon={weapon} /> : <UseItemDrawer {...acting} first={item} />)
            }
          />
        );
      })}
      <MenuItem
        icon={ACTION_ICONS.item}
        title={t("forms.act.item.title")}
        detail={t("forms.act.item.detail")}
        onClick={() => onPick(form)}
      />
    </>
  );
}

/** Why a character can take no action at all, if that is so. */
function barredBy(who: Participant): "dead" | "stunned" | "threatened" | "spent" | null {
  const refusal = actionRefusal(who, true);
  if (!refusal) return null;
  if (refusal.code === "cannot-act") return who.track === "dead" ? "dead" : "stunned";
  return threatTo(who) || who.owed.some(({ kind }) => kind === "initiative") ? "threatened" : "spent";
}

function Asked({ acting, onPick }: MenuProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const decisionText = useDecisionText();
  return inPlayOrder(participantOf(view, acting.scene.id, acting.character).owed).map((decision) => {
    const { id, kind, entry } = decision;
    if (entry.kind === "offer") {
      return (
        <MenuItem
          key={id}
          awaited
          icon={Target}
          title={entry.terms.title}
          detail={t("forms.act.offered", { terms: termsText(entry.terms, t) })}
          onClick={() => onPick(<TakeDrawer {...acting} decision={decision} terms={entry.terms} />)}
        />
      );
    }
    if (acting.team || (kind !== "initiative" && kind !== "defence" && kind !== "intercept")) return null;
    const { title, detail } = decisionText(view, decision);
    return (
      <MenuItem
        key={id}
        awaited
        icon={REACTION_ICONS[kind]}
        title={title}
        detail={detail}
        onClick={() => onPick(<ReactionDrawer {...acting} decision={decision} />)}
      />
    );
  });
}

function Protecting({ acting: { scene, character, onClose }, onPick }: MenuProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const format = useFormat();
  const offered = protectionsIn(view, scene.id, [character]);
  const [first] = offered;
  return (
    first && (
      <MenuItem
        icon={ShieldPlus}
        title={protectTitle(view, offered, t)}
        detail={format.list([...new Set(offered.map(({ strike }) => strike.attacker.name))])}
        onClick={() => onPick(<ProtectDrawer by={[character]} first={first} onClose={onClose} />)}
      />
    )
  );
}
