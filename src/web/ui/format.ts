import { useTranslation } from "react-i18next";

export interface Format {
  readonly number: (value: number) => string;
  /** +1, −2. */
  readonly signed: (value: number) => string;
  readonly percent: (fraction: number) => string;
  readonly list: (items: readonly string[], type?: "conjunction" | "disjunction") => string;
  /** "5 ene 2026, 7:40". */
  readonly dated: (instant: number) => string;
  /** "hoy, 7:40", "ayer, 23:04", or the date. */
  readonly when: (instant: number) => string;
  /** "hace 12 días", of what is at least an hour past. */
  readonly ago: (instant: number) => string;
  /** "9 h", "40 min", "3 d". */
  readonly duration: (milliseconds: number) => string;
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export function formatFor(language: string): Format {
  // The browser's regional habits, where it has some for this language.
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  const number = (value: number, options?: Intl.NumberFormatOptions): string => value.toLocaleString(locale, options);
  const dated = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }).format;
  const time = new Intl.DateTimeFormat(locale, { timeStyle: "short" }).format;
  const relative = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  return {
    number,
    dated,
    signed: (value) => number(value, { signDisplay: "exceptZero" }).replace("-", "−"),
    percent: (fraction) => number(fraction, { style: "percent" }),
    list: (items, type = "conjunction") => new Intl.ListFormat(locale, { type }).format(items),
    when: (instant) => {
      const days = Math.round((new Date(instant).setHours(0, 0, 0, 0) - new Date().setHours(0, 0, 0, 0)) / DAY);
      return Math.abs(days) > 1 ? dated(instant) : `${relative.format(days, "day")}, ${time(instant)}`;
    },
    ago: (instant) => {
      const past = Math.max(HOUR, Date.now() - instant);
      const [unit, size] = past >= DAY ? (["day", DAY] as const) : (["hour", HOUR] as const);
      return new Intl.RelativeTimeFormat(locale).format(-Math.round(past / size), unit);
    },
    duration: (milliseconds) => {
      const [unit, size] =
        milliseconds >= 2 * DAY ? ["day", DAY] : milliseconds >= HOUR ? ["hour", HOUR] : ["minute", MINUTE];
      return number(Math.max(0, Math.round(milliseconds / size)), { style: "unit", unit });
    },
  };
}

/** Making a date's formatter takes far longer than using it, and every entry has a date. */
const formats: Record<string, Format> = {};

export function useFormat(): Format {
  const { language } = useTranslation().i18n;
  formats[language] ??= formatFor(language);
  return formats[language];
}

/** For a word of the game's that comes to stand at the head of a label. */
export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
