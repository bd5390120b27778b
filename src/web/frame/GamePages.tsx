import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { CharacterScreen } from "../characters/CharacterScreen.tsx";
import { CharactersScreen } from "../characters/CharactersScreen.tsx";
import { useTable } from "../game/table.tsx";
import { NpcsScreen } from "../npcs/NpcsScreen.tsx";
import { paths } from "../paths.ts";
import { RulesScreen } from "../rules/RulesScreen.tsx";
import { PlayersScreen } from "../settings/PlayersScreen.tsx";
import { SettingsScreen } from "../settings/SettingsScreen.tsx";
import { lazy } from "../ui/lazy.tsx";
import { GameScreen } from "./GameScreen.tsx";
import { NotFound } from "./NotFound.tsx";

const ExportScreen = lazy(async () => ({ default: (await import("../archive/ExportScreen.tsx")).ExportScreen }));
const SearchScreen = lazy(async () => ({ default: (await import("../finding/SearchScreen.tsx")).SearchScreen }));
const RollsScreen = lazy(async () => ({ default: (await import("../finding/RollsScreen.tsx")).RollsScreen }));
const NotesScreen = lazy(async () => ({ default: (await import("../finding/NotesScreen.tsx")).NotesScreen }));
const WorkshopScreen = lazy(async () => ({ default: (await import("../workshop/WorkshopScreen.tsx")).WorkshopScreen }));
const NewCharacter = lazy(async () => ({
  default: (await import("../characters/creator/NewCharacter.tsx")).NewCharacter,
}));
const TravelScreen = lazy(async () => ({ default: (await import("../travel/TravelScreen.tsx")).TravelScreen }));
const EditCharacter = lazy(async () => ({
  default: (await import("../characters/creator/EditCharacter.tsx")).EditCharacter,
}));

/** Every page of a game but its scenes. */
export function GamePages(): ReactNode {
  const { id, characters } = useTable().view;
  return (
    <Switch>
      <Route path={paths.game(id)} component={GameScreen} />
      <Route path={paths.section(id, "search")}>
        <SearchScreen />
      </Route>
      <Route path={paths.section(id, "rolls")}>
        <RollsScreen />
      </Route>
      <Route path={paths.section(id, "notes")}>
        <NotesScreen />
      </Route>
      <Route path={paths.section(id, "characters")} component={CharactersScreen} />
      <Route path={paths.section(id, "npcs")} component={NpcsScreen} />
      <Route path={paths.section(id, "workshop")}>
        <WorkshopScreen />
      </Route>
      <Route path={paths.section(id, "travel")}>
        <TravelScreen />
      </Route>
      <Route path={paths.section(id, "players")} component={PlayersScreen} />
      <Route path={paths.section(id, "settings")} component={SettingsScreen} />
      <Route path={paths.section(id, "export")}>
        <ExportScreen />
      </Route>
      <Route path={paths.section(id, "rules")}>
        <RulesScreen back={paths.game(id)} />
      </Route>
      <Route path={`${paths.newCharacter(id)}/*?`}>
        <NewCharacter />
      </Route>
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
