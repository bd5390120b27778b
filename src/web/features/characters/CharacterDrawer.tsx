import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../client/paths.ts";
import { nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { LinkButton } from "../../ui/Button.tsx";
import { Drawer, DrawerActions } from "../../ui/Drawer.tsx";
import { CharacterSheet } from "./sheet/CharacterSheet.tsx";

export function CharacterDrawer({ characterId, onClose }: { characterId: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "characters");
  const character = view.characters.find(({ id }) => id === characterId);
  if (!character) return null;
  return (
    <Drawer
      title={character.name}
      subtitle={t("characters.playedBy", { name: nameOf(view, character.memberId) })}
      onClose={onClose}
    >
      <CharacterSheet character={character} />
      {character.sheet && (
        <DrawerActions>
          <LinkButton icon={ScrollText} href={paths.character(view.id, characterId)} onClick={onClose}>
            {t("scene.openSheet")}
          </LinkButton>
        </DrawerActions>
      )}
    </Drawer>
  );
}
