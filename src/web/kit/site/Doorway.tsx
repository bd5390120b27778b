import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../client/paths.ts";
import { IconLink } from "../../ui/Button.tsx";
import { Screen } from "../../ui/Screen.tsx";
import styles from "./Doorway.module.css";
import { LanguageButton } from "./Language.tsx";

/** The page around everything that comes before being signed in. */
export function Doorway({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const tools = (
    <>
      <LanguageButton />
      <IconLink icon={BookOpen} label={t("frame.pages.rules")} href={paths.rules} />
    </>
  );
  return (
    <Screen title="Tirada" tools={tools}>
      <div className={`stack ${styles.doorway}`}>{children}</div>
    </Screen>
  );
}

export function Welcome({ title, text, children }: { title: string; text: string; children: ReactNode }): ReactNode {
  return (
    <>
      <div className={styles.welcome}>
        <span className={styles.die} aria-hidden>
          20
        </span>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <div className="card stack">{children}</div>
    </>
  );
}
