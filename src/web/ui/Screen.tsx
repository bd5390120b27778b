import { ChevronLeft } from "lucide-react";
import { type ReactNode, type Ref, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { IconLink } from "./Button.tsx";
import styles from "./Screen.module.css";

interface ScreenProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  /** Beside the title. */
  readonly badge?: ReactNode;
  /** Where the arrow at the top leads. */
  readonly back?: string | undefined;
  readonly tools?: ReactNode;
  /** Stays at the bottom, under the thumb. */
  readonly footer?: ReactNode;
  /** The element that scrolls. */
  readonly scroller?: Ref<HTMLElement>;
  readonly children: ReactNode;
}

/** Every page: a title bar, a column that scrolls, and actions at the foot. It fills the height of its parent. */
export function Screen({ title, subtitle, badge, back, tools, footer, scroller, children }: ScreenProps): ReactNode {
  const { t } = useTranslation();
  const foot = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = title === "Tirada" ? title : `${title} · Tirada`;
  }, [title]);
  return (
    <div className={styles.screen}>
      <header className={styles.header}>
        {footer && (
          <button type="button" className={styles.skip} onClick={() => foot.current?.focus()}>
            {t("common.skip")}
          </button>
        )}
        <div className={styles.bar}>
          {back && <IconLink icon={ChevronLeft} label={t("common.back")} href={back} />}
          <div className={styles.titles}>
            <div className={styles.title}>
              <h1>{title}</h1>
              {badge}
            </div>
            {subtitle && <p className="soft">{subtitle}</p>}
          </div>
          {tools}
        </div>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a page with no controls. */}
      <main ref={scroller} className={styles.main} tabIndex={0}>
        <div className={`stack ${styles.column}`}>{children}</div>
      </main>
      {footer && (
        <footer ref={foot} className={styles.footer} tabIndex={-1}>
          <div className={`stack ${styles.column}`}>{footer}</div>
        </footer>
      )}
    </div>
  );
}
