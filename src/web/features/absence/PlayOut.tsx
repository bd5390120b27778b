import { FastForward, ListChecks, Swords, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { GameView } from "../../../contract/game/views.ts";
import { combatantIn, fightAt } from "../../../referee/fights/combatants.ts";
import { fallbackOf } from "../../../referee/options/action.ts";
import { usualWeapons } from "../../../referee/rolls/weapons.ts";
import { type CharacterWithSheet, playable } from "../../client/people.ts";
import { useCommand, useWholeTable } from "../../client/table.tsx";
import { type AnswerDrawerProps, type AnswerProps, askedOf } from "../../kit/decisions/answer.tsx";
import { Behalf } from "../../kit/forms/acting.tsx";
import { CommandDrawer, type SceneForm, useSettled } from "../../kit/forms/CommandDrawer.tsx";
import { Button } from "../../ui/Button.tsx";
import { DrawerButton, DrawerIconButton } from "../../ui/Drawer.tsx";
import { capital } from "../../ui/format.ts";
import { List, Row } from "../../ui/List.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { OrdersDrawer } from "./OrdersDrawer.tsx";

const CompanionOrdersDrawer = lazy(
  async () => (await import("../companions/OrdersDrawer.tsx")).OrdersDrawer,
  ["companions"],
);

/** Saying yes goes through the form, so that nobody agrees without seeing what their character would do. */
export function PlayOutAnswer({ decision, command, onCard }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="columns">
      <DrawerButton
        look={onCard ? "secondary" : "primary"}
        opens={(onClose) => <AgreeDrawer decision={decision} onClose={onClose} />}
      >
        {t("decisions.ask.play-out.action")}
      </DrawerButton>
      <Button
        busy={command.busy}
        onClick={() => command.send("answer-play-out", { decisionId: decision.id, agree: false })}
      >
        {t("absence.playOut.decline")}
      </Button>
    </div>
  );
}

function AgreeDrawer({ decision, onClose }: AnswerDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const [asked] = askedOf({ view, decision });
  const theirs = fightersIn(view, decision.entry.sceneId).filter(({ memberId }) => memberId === asked?.memberId);
  return (
    <CommandDrawer
      title={t("absence.playOut.title")}
      subtitle={t("absence.playOut.unanimous")}
      action={t("absence.playOut.agree")}
      icon={FastForward}
      settled={useSettled(decision)}
      onSend={(send) => send("answer-play-out", { decisionId: decision.id, agree: true })}
      onClose={onClose}
    >
      {asked && <Behalf character={asked} />}
      <Outlook sceneId={decision.entry.sceneId} characters={theirs}>
        {theirs.map((character) => (
          <ArmButton key={character.id} character={character} />
        ))}
      </Outlook>
    </CommandDrawer>
  );
}

/** Most have never given an order, and a party that only stands guard wins nothing. */
function ArmButton({ character }: { character: CharacterWithSheet }): ReactNode {
  const { t } = useTranslation();
  const { send, busy, problems } = useCommand();
  const { id, name, sheet, orders } = character;
  const weapons = usualWeapons(character).map(({ weapon }) => weapon);
  const attack = weapons.find(({ cost, source }) => !cost && !source?.cost) ?? weapons[0];
  if (!orders || !attack || fallbackOf(sheet.track, orders.fallback).kind !== "guard") return null;
  const fallback = { kind: "attack", name: attack.name } as const;
  return (
    <>
      <Button
        icon={Swords}
        busy={busy}
        onClick={() => send("set-orders", { characterId: id, orders: { ...orders, fallback } })}
      >
        {t("absence.playOut.arm", { name, attack: attack.name })}
      </Button>
      <Problems problems={problems} />
    </>
  );
}

export function ProposePlayOutDrawer({ scene, onClose }: SceneForm): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  return (
    <CommandDrawer
      title={t("absence.playOut.title")}
      subtitle={t("absence.playOut.unanimous")}
      action={t("absence.playOut.propose")}
      icon={FastForward}
      onSend={(send) => send("propose-play-out", { sceneId: scene.id })}
      onClose={onClose}
    >
      <Outlook sceneId={scene.id} characters={fightersIn(view, scene.id)} />
    </CommandDrawer>
  );
}

function fightersIn(view: GameView, sceneId: string): CharacterWithSheet[] {
  const fighters = fightAt(view, sceneId)?.fighters ?? [];
  return playable(view).filter(
    ({ id, sheet }) =>
      sheet.track !== "dead" && fighters.some(({ characterId, escaped }) => characterId === id && !escaped),
  );
}

interface OutlookProps {
  readonly sceneId: string;
  readonly characters: readonly CharacterWithSheet[];
  /** Quick ways to change their orders. */
  readonly children?: ReactNode;
}

/** What these characters and their companions would do in each round, and where it would stop. */
function Outlook({ sceneId, characters, children }: OutlookProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const fight = fightAt(view, sceneId);
  const companions = view.npcs.filter(
    ({ id, companionOf, fallen }) =>
      !fallen && combatantIn(fight, id) && characters.some((each) => each.id === companionOf),
  );
  const actionOf = ({ sheet, orders }: CharacterWithSheet): ReturnType<typeof fallbackOf> =>
    fallbackOf(sheet.track, orders?.fallback ?? null);
  const conductOf = (character: CharacterWithSheet): string => {
    const action = actionOf(character);
    const { defend, protect } = character.orders ?? {};
    const ally = view.characters.find(({ id }) => id === protect?.allyId)?.name ?? "";
    const parts = [
      action.kind === "attack"
        ? t("absence.defaults.fallback.attack", action)
        : t(`absence.defaults.fallback.${action.kind}`),
      defend?.effort
        ? t("absence.playOut.defends", { count: defend.effort, floor: defend.floor })
        : t("absence.defaults.defence"),
      protect && t(`absence.playOut.${protect.how}`, { ally }),
    ];
    return capital(parts.filter(Boolean).join(" · "));
  };
  return (
    <>
      <p>{t("absence.playOut.how")}</p>
      <List>
        {characters.map((character) => (
          <Row key={character.id} title={character.name} detail={conductOf(character)}>
            <DrawerIconButton
              icon={ListChecks}
              label={t("absence.playOut.orders", { name: character.name })}
              opens={(onClose) => <OrdersDrawer characterId={character.id} onClose={onClose} />}
            />
          </Row>
        ))}
        {companions.map((npc) => (
          <Row
            key={npc.id}
            title={npc.name}
            detail={t(`absence.playOut.companion.${npc.companion?.orders.fallback ?? "pass"}`)}
          >
            <DrawerIconButton
              icon={ListChecks}
              label={t("absence.playOut.orders", { name: npc.name })}
              opens={(onClose) => <CompanionOrdersDrawer npc={npc} onClose={onClose} />}
            />
          </Row>
        ))}
      </List>
      {children}
      {characters.some((character) => actionOf(character).kind === "guard") && (
        <Notice tone="waiting" icon={TriangleAlert}>
          {t("absence.playOut.noAttack")}
        </Notice>
      )}
      <p className="soft">{t("absence.playOut.stops", { rounds: LIMITS.playOutRounds })}</p>
    </>
  );
}
