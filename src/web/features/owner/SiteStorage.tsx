import { useQuery } from "@tanstack/react-query";
import { Check, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS, MEGABYTE } from "../../../contract/common/limits.ts";
import type { StorageUse } from "../../../contract/site/owner.ts";
import { queryClient } from "../../client/query-client.ts";
import { request } from "../../client/request.ts";
import { useSubmit } from "../../client/use-submit.ts";
import { Button } from "../../ui/Button.tsx";
import { NumberField } from "../../ui/Field.tsx";
import { Form, FormProblems } from "../../ui/Form.tsx";
import { useFormat } from "../../ui/format.ts";
import { Section } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Loaded } from "../../ui/States.tsx";
import styles from "./Owner.module.css";

export const STORAGE_KEY = ["site", "storage"];
/** A deleted game gives its room back little by little. */
const REFRESH_MS = 10_000;

export function SiteStorage(): ReactNode {
  const { t } = useTranslation();
  const query = useQuery({
    queryKey: STORAGE_KEY,
    queryFn: () => request<StorageUse>("GET", "/site/storage"),
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  return (
    <Section title={t("owner.storage.title")}>
      <Loaded query={query}>{(use) => <Storage use={use} />}</Loaded>
    </Section>
  );
}

function Storage({ use: { used, limit } }: { use: StorageUse }): ReactNode {
  const { t } = useTranslation();
  const size = useSize();
  const { submit, busy, problems } = useSubmit();
  const [megabytes, setMegabytes] = useState(limit / MEGABYTE);
  const [saved, setSaved] = useState<number>();

  async function save(): Promise<void> {
    const sent = await submit<StorageUse>("POST", "/site/storage", { megabytes });
    if (!sent) return;
    queryClient.setQueryData(STORAGE_KEY, sent.answer);
    setSaved(megabytes);
  }

  return (
    <div className="card stack">
      <label className={styles.gauge}>
        {t("owner.storage.use", { used: size(used), limit: size(limit) })}
        <progress value={used} max={limit} />
      </label>
      {used >= limit * LIMITS.growthShare && (
        <Notice tone="waiting" icon={TriangleAlert}>
          {t(used >= limit ? "owner.storage.full" : "owner.storage.nearlyFull")}
        </Notice>
      )}
      <Form problems={problems} onSubmit={save}>
        <NumberField
          name="megabytes"
          label={t("owner.storage.limit")}
          hint={t("owner.storage.hint")}
          value={megabytes}
          onChange={setMegabytes}
        />
        <FormProblems />
        {saved === megabytes && <Notice icon={Check}>{t("owner.storage.saved")}</Notice>}
        <Button type="submit" busy={busy}>
          {t("owner.storage.save")}
        </Button>
      </Form>
    </div>
  );
}

/** Words a number of bytes in megabytes, the unit in which the limit is set. */
export function useSize(): (bytes: number) => string {
  const { t } = useTranslation();
  const { number } = useFormat();
  return (bytes) => t("owner.size", { megabytes: number(Math.ceil((10 * bytes) / MEGABYTE) / 10) });
}
