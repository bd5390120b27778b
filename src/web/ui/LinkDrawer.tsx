import { Check, Copy, Share2, TriangleAlert } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "./Button.tsx";
import { Drawer, DrawerActions } from "./Drawer.tsx";
import styles from "./Form.module.css";
import { useFormat } from "./format.ts";
import { Notice } from "./Notice.tsx";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

interface LinkDrawerProps {
  readonly title: string;
  readonly url: string;
  readonly expiresAt: number;
  readonly onClose: () => void;
}

/** Shows a single-use link to copy or share. The server gives it only once. */
export function LinkDrawer({ title, url, expiresAt, onClose }: LinkDrawerProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  function copy(): void {
    input.current?.select();
    // Unlike `navigator.clipboard`, this works on plain HTTP.
    setCopied(document.execCommand("copy"));
  }

  function share(): void {
    // Dismissing the phone's share sheet rejects.
    navigator.share({ url }).catch(() => undefined);
  }

  return (
    <Drawer title={title} onClose={onClose}>
      <input
        ref={input}
        readOnly
        className={styles.control}
        aria-label={t("accounts.link.label")}
        value={url}
        onFocus={(event) => event.target.select()}
      />
      <p className="soft">{t("accounts.link.once", { when: format.when(expiresAt) })}</p>
      {LOOPBACK.test(new URL(url).hostname) && (
        <Notice tone="waiting" icon={TriangleAlert}>
          {t("accounts.link.local")}
        </Notice>
      )}
      <DrawerActions>
        <Button look="primary" icon={copied ? Check : Copy} aria-live="polite" onClick={copy}>
          {t(copied ? "accounts.link.copied" : "accounts.link.copy")}
        </Button>
        {"share" in navigator && (
          <Button icon={Share2} onClick={share}>
            {t("accounts.link.share")}
          </Button>
        )}
      </DrawerActions>
    </Drawer>
  );
}
