import { useTranslation } from "react-i18next";
import { MEGABYTE } from "../../../contract/common/limits.ts";
import { useFormat } from "../../ui/format.ts";

/** Words a number of bytes in megabytes, the unit in which the limit is set. */
export function useSize(): (bytes: number) => string {
  const { t } = useTranslation();
  const { number } = useFormat();
  return (bytes) => t("owner.size", { megabytes: number(Math.ceil((10 * bytes) / MEGABYTE) / 10) });
}
