import { BookOpenText, Ellipsis, type LucideIcon, MessageCircle, UserRound, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import { paths } from "../client/paths.ts";
import { useTable } from "../client/table.tsx";
import styles from "./GameBar.module.css";

interface Place {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly label?: string;
  readonly href: string;
}

/** A game's four main places, under the thumb. Every page that is none of the first three is reached by the last. */
export function GameBar(): ReactNode {
  const { t } = useTranslation();
  const [address] = useLocation();
  const { view, gm } = useTable("characters", "members");
  const [own, ...others] = gm ? [] : view.characters.filter(({ memberId }) => memberId === view.me.id);
  const codex: Place = { icon: BookOpenText, name: t("frame.pages.codex"), href: paths.section(view.id, "codex") };
  const more: Place = { icon: Ellipsis, name: t("away.bar.more"), href: paths.section(view.id, "more") };
  const places: Place[] = [
    { icon: MessageCircle, name: t("away.bar.story"), href: paths.game(view.id) },
    own && others.length === 0
      ? {
          icon: UserRound,
          name: own.name,
          label: t("away.bar.mine", { name: own.name }),
          href: paths.character(view.id, own.id),
        }
      : { icon: Users, name: t("frame.pages.characters"), href: paths.section(view.id, "characters") },
    codex,
    more,
  ];
  const within =
    address === paths.section(view.id, "npcs")
      ? codex
      : places.slice(1).find(({ href }) => address.startsWith(`${href}/`));
  const current = places.find(({ href }) => href === address) ?? within ?? more;
  return (
    <nav className={styles.bar} aria-label={t("away.bar.label")} data-at-place={current.href === address}>
      {places.map(({ icon: Icon, name, label, href }) => (
        <Link key={href} href={href} aria-label={label} aria-current={href === current.href || undefined}>
          <Icon size={22} strokeWidth={1.75} aria-hidden />
          <span>{name}</span>
        </Link>
      ))}
    </nav>
  );
}
