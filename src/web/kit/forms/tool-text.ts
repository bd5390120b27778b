import type { ParseKeys } from "i18next";
import { useTranslation } from "react-i18next";

type StemOf<Key, End extends string> = Key extends `${infer Stem}.${End}` ? Stem : never;

/** The texts that have both a title and a detail. */
type Titled = StemOf<ParseKeys, "title"> & StemOf<ParseKeys, "detail">;

export function useToolText(): (key: Titled) => { readonly title: string; readonly detail: string } {
  const { t } = useTranslation();
  return (key) => ({ title: t(`${key}.title`), detail: t(`${key}.detail`) });
}
