import { useTranslation } from "react-i18next";
import { duration } from "../../../referee/text/duration.ts";

export function useTimeText(): (minutes: number) => string {
  const { language } = useTranslation().i18n;
  return (minutes) => duration(minutes, language);
}
