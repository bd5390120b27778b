import { Download, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "wouter";
import styles from "./Button.module.css";

interface Look {
  readonly look?: "primary" | "secondary" | "quiet" | "danger";
  readonly icon?: LucideIcon;
}

type Native = Omit<ComponentProps<"button">, "className">;

/** While `busy` it stays enabled, so that it keeps the focus; `useSubmit` ignores a second tap. */
export function Button({
  look = "secondary",
  icon: Icon,
  busy,
  children,
  ...rest
}: Native & Look & { busy?: boolean }): ReactNode {
  return (
    <button type="button" className={styles[look]} aria-busy={busy} {...rest}>
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </button>
  );
}

export function LinkButton({
  look = "secondary",
  icon: Icon,
  href,
  onClick,
  children,
}: Look & { href: string; onClick?: () => void; children: ReactNode }): ReactNode {
  return (
    <Link href={href} className={styles[look]} onClick={onClick}>
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </Link>
  );
}

export function IconButton({ icon: Icon, label, ...rest }: Native & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <button type="button" className={styles.icon} aria-label={label} title={label} {...rest}>
      <Icon size={22} aria-hidden />
    </button>
  );
}

export function IconLink({ icon: Icon, label, href }: { icon: LucideIcon; label: string; href: string }): ReactNode {
  return (
    <Link href={href} className={styles.icon} aria-label={label} title={label}>
      <Icon size={22} aria-hidden />
    </Link>
  );
}

/** Saves the file at one of the API's paths. */
export function DownloadLink({ label, path }: { label: string; path: string }): ReactNode {
  return (
    <a href={`/api${path}`} download className={styles.icon} aria-label={label} title={label}>
      <Download size={22} aria-hidden />
    </a>
  );
}
