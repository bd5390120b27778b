import { type ReactNode, Suspense } from "react";
import { Route, Switch } from "wouter";
import { paths } from "../client/paths.ts";
import { useTable } from "../client/table.tsx";
import { CharacterScreen } from "../features/characters/CharacterScreen.tsx";
import { CharactersScreen } from "../features/characters/CharactersScreen.tsx";
import { TypesSection } from "../features/characters/creator/TypesSection.tsx";
import { PlayersScreen } from "../features/members/PlayersScreen.tsx";
import { SettingsScreen } from "../features/members/SettingsScreen.tsx";
import { RulesScreen } from "../features/rules/RulesScreen.tsx";
import { NotFound } from "../kit/site/NotFound.tsx";
import { lazy } from "../ui/lazy.tsx";
import { useWide } from "../ui/use-wide.ts";
import styles from "./GameBar.module.css";
import { GameBar } from "./GameBar.tsx";
import { GameScreen, MoreScreen } from "./GameScreen.tsx";

const CodexScreen = lazy(
  async () => (await import("../features/codex/CodexScreen.tsx")).CodexScreen,
  ["codex", "lists", "pages"],
);
const PageScreen = lazy(
  async () => (await import("../features/codex/PageScreen.tsx")).PageScreen,
  ["characters", "codex", "companions", "creatures", "forms", "pages", "pictures", "world"],
);
const NpcsScreen = lazy(
  async () => (await import("../features/creatures/NpcsScreen.tsx")).NpcsScreen,
  ["characters", "companions", "creatures", "lists", "pages"],
);
const ExportScreen = lazy(
  async () => (await import("../features/archive/ExportScreen.tsx")).ExportScreen,
  ["archive", "codex", "creatures", "pages", "story"],
);
const FollowsSection = lazy(async () => (await import("../features/alerts/Following.tsx")).FollowsSection, ["told"]);
const DiscordSection = lazy(
  async () => (await import("../features/alerts/DiscordSection.tsx")).DiscordSection,
  ["told"],
);
const SearchScreen = lazy(async () => (await import("../features/finding/SearchScreen.tsx")).SearchScreen, ["finding"]);
const RollsScreen = lazy(async () => (await import("../features/finding/RollsScreen.tsx")).RollsScreen, ["finding"]);
const NotesScreen = lazy(async () => (await import("../features/finding/NotesScreen.tsx")).NotesScreen, ["finding"]);
const GameLibraryScreen = lazy(
  async () => (await import("../features/library/LibraryScreen.tsx")).GameLibraryScreen,
  ["keeping", "library"],
);
const StashScreen = lazy(
  async () => (await import("../features/items/StashScreen.tsx")).StashScreen,
  ["characters", "editor", "forms", "items", "library", "stash", "uses"],
);
const Encounters = lazy(
  async () => (await import("../features/fights/foes/Encounters.tsx")).Encounters,
  ["creatures", "forecast", "forms", "gmFight"],
);
const WorkshopScreen = lazy(
  async () => (await import("../features/workshop/WorkshopScreen.tsx")).WorkshopScreen,
  ["workshop"],
);
const NewCharacter = lazy(
  async () => (await import("../features/characters/creator/NewCharacter.tsx")).NewCharacter,
  ["characters", "corrections", "editor", "forms", "imports", "items", "uses"],
);
const TravelScreen = lazy(
  async () => (await import("../features/world/TravelScreen.tsx")).TravelScreen,
  ["forms", "world"],
);
const EditCharacter = lazy(
  async () => (await import("../features/characters/creator/GuidedForm.tsx")).EditCharacter,
  ["characters", "corrections", "editor", "forms", "items", "uses"],
);
const MovingScreen = lazy(
  async () => (await import("../features/moving/MovingScreen.tsx")).MovingScreen,
  ["archive", "moving", "storyFiles"],
);
const ImportedScreen = lazy(
  async () => (await import("../features/moving/review/ImportedScreen.tsx")).ImportedScreen,
  ["archive", "moving"],
);
const ReviewScreen = lazy(
  async () => (await import("../features/moving/review/ReviewScreen.tsx")).ReviewScreen,
  ["archive", "forms", "moving"],
);

const FOR_PLAYERS = ["library", "stash", "workshop", "travel", "settings"] as const;

/** Every page of a game but its scenes. */
export function GamePages(): ReactNode {
  const wide = useWide();
  return (
    <div className={styles.barred}>
      <div>
        <Pages />
      </div>
      {!wide && <GameBar />}
    </div>
  );
}

function Pages(): ReactNode {
  const { view, gm, reader } = useTable("characters");
  const { id, characters } = view;
  return (
    <Switch>
      <Route path={paths.game(id)} component={GameScreen} />
      <Route path={paths.section(id, "more")} component={MoreScreen} />
      <Route path={paths.section(id, "search")} component={SearchScreen} />
      <Route path={paths.section(id, "rolls")} component={RollsScreen} />
      <Route path={paths.section(id, "notes")} component={NotesScreen} />
      <Route path={paths.section(id, "characters")} component={CharactersScreen} />
      <Route path={paths.section(id, "codex")} component={CodexScreen} />
      <Route<{ pageId: string }> path={paths.page(id, ":pageId")}>
        {({ pageId }) => <PageScreen key={pageId} pageId={pageId} />}
      </Route>
      <Route path={paths.section(id, "npcs")}>
        <NpcsScreen>
          <Suspense>
            <Encounters />
          </Suspense>
        </NpcsScreen>
      </Route>
      {reader &&
        [...FOR_PLAYERS.map((page) => paths.section(id, page)), `${paths.newCharacter(id)}/*?`].map((path) => (
          <Route key={path} path={path}>
            <NotFound back={paths.game(id)} />
          </Route>
        ))}
      <Route path={paths.section(id, "library")} component={GameLibraryScreen} />
      <Route path={paths.section(id, "stash")} component={StashScreen} />
      <Route path={paths.section(id, "workshop")} component={WorkshopScreen} />
      <Route path={paths.section(id, "travel")} component={TravelScreen} />
      <Route path={paths.section(id, "players")} component={PlayersScreen} />
      <Route path={paths.section(id, "settings")}>
        <SettingsScreen>
          <TypesSection />
          <Suspense>
            <FollowsSection />
            <DiscordSection />
          </Suspense>
        </SettingsScreen>
      </Route>
      {gm && <Route path={paths.section(id, "moving")} component={MovingScreen} />}
      {gm && <Route path={paths.section(id, "imported")} component={ImportedScreen} />}
      {gm && (
        <Route<{ sceneId: string }> path={paths.review(id, ":sceneId")}>
          {({ sceneId }) => <ReviewScreen key={sceneId} sceneId={sceneId} />}
        </Route>
      )}
      <Route path={paths.section(id, "export")} component={ExportScreen} />
      <Route path={paths.section(id, "rules")}>
        <RulesScreen back={paths.game(id)} />
      </Route>
      <Route path={`${paths.newCharacter(id)}/*?`} component={NewCharacter} />
      {characters.map((character) => (
        <Route key={character.id} path={paths.character(id, character.id)}>
          <CharacterScreen character={character} />
        </Route>
      ))}
      {characters.map(
        ({ sheet, ...character }) =>
          sheet && (
            <Route key={character.id} path={paths.editCharacter(id, character.id)}>
              <EditCharacter character={{ ...character, sheet }} />
            </Route>
          ),
      )}
      <Route>
        <NotFound back={paths.game(id)} />
      </Route>
    </Switch>
  );
}
