import type { TFunction } from "i18next";
import type { LucideIcon } from "lucide-react";
import type { FunctionComponent, ReactNode } from "react";
import { createContext, Suspense, use } from "react";
import type { AttackOrder } from "../../../contract/fights/fight.ts";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { DecisionKind, DecisionView, GameView, SceneView } from "../../../contract/game/views.ts";
import { type CharacterWithSheet, playable } from "../../client/people.ts";
import type { Commander } from "../../client/table.tsx";
import { useOpenDrawer } from "../../ui/Drawer.tsx";

export interface AnswerProps {
  readonly view: GameView;
  readonly decision: DecisionView;
  /** Shared by all the buttons of one decision, so that only one answer is on its way at a time. */
  readonly command: Commander;
  /** The buttons are on a card in the timeline. The scene's footer may be showing them too. */
  readonly onCard?: boolean;
}

/** The likeliest answer to a decision, which the foot's one line opens with a tap. */
export interface Shortcut {
  readonly icon: LucideIcon;
  /** Instead of the decision's own. */
  readonly title?: string;
  readonly opens: (onClose: () => void) => ReactNode;
}

export type Asked = Pick<AnswerProps, "view" | "decision">;

/** How one kind of decision is answered. */
interface Answer {
  readonly Buttons: FunctionComponent<AnswerProps>;
  /** Without one, that tap lays out the buttons. */
  readonly shortcut?: (asked: Asked, t: TFunction) => Shortcut | undefined;
  /** The buttons are shown to everyone, and not only to whoever the decision waits for. */
  readonly shared?: boolean;
}

export interface ActDrawerProps {
  readonly scene: SceneView;
  /** Who acts; if left out, the first whom the scene is waiting for. */
  readonly characterId?: string;
  /** team.complement: the ally's roll that this action is to join. */
  readonly joining?: EntryOf<"held">;
  /** Goes straight to an attack with this. */
  readonly weapon?: AttackOrder["weapon"];
  readonly onClose: () => void;
}

export interface Answering {
  readonly answers: Readonly<Record<DecisionKind, Answer>>;
  /** The menu of all that a character can do in a scene. */
  readonly ActDrawer: FunctionComponent<ActDrawerProps>;
  /** Where the GM applies a decision's default before its deadline. */
  readonly SettleDrawer: FunctionComponent<AnswerDrawerProps>;
}

/** The app fills this from every feature, so that any screen can answer any decision. */
export const AnsweringContext = createContext<Answering | null>(null);

export function useAnswering(): Answering {
  const answering = use(AnsweringContext);
  if (!answering) throw new Error("useAnswering needs an AnsweringContext");
  return answering;
}

export function AnswerButtons(props: AnswerProps): ReactNode {
  const { Buttons } = useAnswering().answers[props.decision.kind];
  return (
    <Suspense>
      <Buttons {...props} />
    </Suspense>
  );
}

export function useOpenAct(): (props: Omit<ActDrawerProps, "onClose">) => void {
  const open = useOpenDrawer();
  const { ActDrawer } = useAnswering();
  return (props) => open((onClose) => <ActDrawer {...props} onClose={onClose} />);
}

/** The props of a drawer in which a decision is answered. */
export interface AnswerDrawerProps {
  readonly decision: DecisionView;
  readonly onClose: () => void;
}

/** The characters that a decision waits for and that the viewer can act for. */
export function askedOf({ view, decision }: Asked): CharacterWithSheet[] {
  return playable(view).filter(({ id }) => decision.characterIds.includes(id));
}

interface EachAskedProps extends AnswerProps {
  readonly children: (character: CharacterWithSheet) => ReactNode;
}

/** A row of buttons for each character that is asked, named if the viewer plays more than one. */
export function EachAsked({ children, ...props }: EachAskedProps): ReactNode {
  const several = playable(props.view).length > 1;
  return askedOf(props).map((character) => {
    const buttons = (
      <div key={character.id} className="columns">
        {children(character)}
      </div>
    );
    if (!several) return buttons;
    return (
      <fieldset key={character.id}>
        <legend className="soft">{character.name}</legend>
        {buttons}
      </fieldset>
    );
  });
}
