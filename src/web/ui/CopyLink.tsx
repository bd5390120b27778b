import { Check, Link } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { Button } from "./Button.tsx";
import styles from "./Form.module.css";

/** Shows the address as it copies it: plain HTTP has no clipboard but for what is selected. */
export function CopyLink({ url }: { url: string }): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<"folded" | "shown" | "copied">("folded");
  const copy = (): void => {
    flushSync(() => setState("shown"));
    field.current?.select();
    if (document.execCommand("copy")) setState("copied");
  };
  return (
    <>
      <Button icon={state === "copied" ? Check : Link} aria-live="polite" onClick={copy}>
        {t(state === "copied" ? "forms.link.copied" : "forms.link.copy")}
      </Button>
      {state !== "folded" && (
        <input ref={field} readOnly className={styles.control} aria-label={t("forms.link.address")} value={url} />
      )}
    </>
  );
}
