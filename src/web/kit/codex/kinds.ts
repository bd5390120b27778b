import { FileText, Flag, type LucideIcon, MapPin, Puzzle, Scale, UserRound } from "lucide-react";
import type { PageKind } from "../../../contract/codex/page.ts";

export const PAGE_ICONS: Readonly<Record<PageKind, LucideIcon>> = {
  person: UserRound,
  place: MapPin,
  faction: Flag,
  clue: Puzzle,
  handout: FileText,
  rule: Scale,
};

export const PAGE_KINDS = Object.keys(PAGE_ICONS) as PageKind[];
