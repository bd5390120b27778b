import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "./Button.tsx";
import styles from "./LongText.module.css";

/** A paragraph that shows its first lines until it is asked for the rest. It prints whole. */
export function LongText({ className, children }: { className?: string | undefined; children: string }): ReactNode {
  const { t } = useTranslation();
  const paragraph = useRef<HTMLParagraphElement>(null);
  const [cut, setCut] = useState(false);
  const [whole, setWhole] = useState(false);
  useLayoutEffect(() => {
    const box = paragraph.current;
    if (!box) return;
    const observer = new ResizeObserver(() => setCut(box.scrollHeight > box.clientHeight + 1));
    observer.observe(box);
    return () => observer.disconnect();
  }, [children]);
  return (
    <div className={styles.text} data-whole={whole}>
      <p ref={paragraph} className={className}>
        {children}
      </p>
      {(cut || whole) && (
        <Button look="quiet" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {t(whole ? "common.showLess" : "common.showAll")}
        </Button>
      )}
    </div>
  );
}
