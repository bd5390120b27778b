import type { Campaigns } from "./campaign.ts";
import {
  actions,
  bytesPerReader,
  forecastMs,
  homes,
  hordeRounds,
  openBytes,
  openings,
  openScene,
  searches,
} from "./measures.ts";
import type { Running } from "./processes.ts";
import { timed } from "./timing.ts";

export type Figures = Record<string, number>;

export const TARGETS: Readonly<Figures> = {
  floorRatio: 3,
  campaignRatio: 1.5,
  openBytes: 60_000,
  bytesPerReader: 3_000,
  searchRatio: 2,
  homeRatio: 2,
  historyRatio: 1.3,
  idleStreamsMb: 250,
  forecastMs: 2_000,
};

type Measure = (server: Running, games: Campaigns) => Promise<Figures>;

/** Each key with the figures behind it, in the order of a run: those that add to the games come last. */
export const IN_THE_CAMPAIGN: Readonly<Record<string, Measure>> = {
  firstRequestMs: async (server, { campaign }) => ({ firstRequestMs: await timed(() => openScene(server, campaign)) }),

  async openBytes(server, { campaign }) {
    const { gm, player } = await openBytes(server, campaign);
    return { gmOpenBytes: gm, playerOpenBytes: player, openBytes: Math.max(gm, player) };
  },

  async searchRatio(server, { young, campaign }) {
    const nowhere = await searches(server, [young, campaign], "desconocidísimo");
    const common = await searches(server, [young, campaign], "de la");
    return { searchMs: Math.max(nowhere.larger, common.larger), searchRatio: nowhere.ratio };
  },

  async homeRatio(server, { small, campaign }) {
    const { larger, ratio } = await homes(server, [small, campaign]);
    return { homeMs: larger, homeRatio: ratio };
  },

  forecastMs: async (server, { small }) => ({ forecastMs: await forecastMs(server, small) }),

  async historyRatio(server, { young, campaign }) {
    const { ratio: open } = await openings(server, [young, campaign]);
    const { ratio: action } = await actions(server, [young, campaign]);
    return { actionHistoryRatio: action, openHistoryRatio: open, historyRatio: Math.max(open, action) };
  },

  bytesPerReader: async (server, { campaign }) => ({ bytesPerReader: await bytesPerReader(server, campaign) }),

  async campaignRatio(server, { small, campaign }) {
    const games = [small, campaign] as const;
    const open = await openings(server, games);
    const action = await actions(server, games);
    const round = await hordeRounds(server, games);
    return {
      actionCampaignMs: action.larger,
      roundCampaignMs: round.larger,
      openCampaignMs: open.larger,
      actionCampaignRatio: action.ratio,
      roundCampaignRatio: round.ratio,
      openCampaignRatio: open.ratio,
      campaignRatio: Math.max(action.ratio, round.ratio, open.ratio),
    };
  },
};
