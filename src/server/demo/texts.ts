import { demo as en } from "../../locales/en/demo.ts";
import { demoCampaign as enCampaign } from "../../locales/en/demo-campaign.ts";
import { demo as es } from "../../locales/es/demo.ts";
import { demoCampaign as esCampaign } from "../../locales/es/demo-campaign.ts";

export type StoryTexts = typeof es & typeof esCampaign;

export const TEXTS: Readonly<Record<"es" | "en", StoryTexts>> = {
  es: { ...es, ...esCampaign },
  en: { ...en, ...enCampaign },
};
