// Who may call each route. It is written out, and not derived from the routes, so that opening one up takes two edits.

const words = (text: string) => text.trim().split(/\s+/);
const inGame = (method: string, paths: string, folder = "") =>
  words(paths).map((path) => `${method} /api/games/{gameId}/${folder}${path}`);
const onSite = (method: string, paths: string) => words(paths).map((path) => `${method} /api/${path}`);

export const EXPECTED = {
  anyone: [
    "GET /healthz",
    ...onSite("GET", "openapi.json session"),
    ...onSite("POST", "session setup reset links/inspect join unsubscribe"),
    "DELETE /api/session",
  ],
  account: [
    ...onSite("GET", "home alerts account/alerts"),
    ...onSite("GET", "library library/contents library/file"),
    ...onSite("POST", "library/add library/edit library/change"),
    ...onSite("POST", "account/password account/delete account/alerts account/alerts/confirm account/alerts/push"),
    ...onSite("POST", "games imports imports/{gameId}/pieces/{number} imports/{gameId}/finish"),
    ...onSite("POST", "library/imports library/imports/{importId}/preview library/imports/{importId}/confirm"),
    "DELETE /api/account/alerts/push",
  ],
  owner: [
    ...onSite("GET", "accounts site/games site/storage"),
    ...onSite("POST", "accounts/{accountId}/reset-link accounts/{accountId}/suspension"),
    ...onSite("POST", "site/games/{gameId}/delete site/storage"),
  ],
  reader: [
    "GET /api/games/{gameId}",
    ...inGame("GET", "unread search search/world rolls drafts notes stream pictures/{pictureId}"),
    ...inGame("GET", "entries/{entryId}"),
    ...inGame("GET", "pages pages/{pageId} codex"),
    ...inGame("GET", "entries stretch pinned", "scenes/{sceneId}/"),
    ...inGame("GET", "follows"),
    ...inGame("POST", "follows"),
    ...inGame("GET", "away latest"),
    ...inGame("POST", "visit"),
    ...inGame("POST", "read", "scenes/{sceneId}/"),
    ...inGame("POST", "notes commands/leave-game"),
  ],
  player: [
    ...inGame("GET", "library library/contents characters/{characterId}/file entries/{entryId}/history"),
    ...inGame("GET", "draft", "scenes/{sceneId}/"),
    ...inGame("POST", "draft", "scenes/{sceneId}/"),
    ...inGame("POST", "drafts pictures previews/import previews/edit-character"),
    ...inGame(
      "POST",
      `create-character edit-character resubmit-character remove-character remove-modifier set-portrait
       end-effect make-choices pass-reply
       create-page edit-page delete-page add-part edit-part move-part delete-part set-part-readers
       name-companion order-companion companion-act companion-defend
       write-post edit-post change-speaker delete-post remove-recipient
       take-task pass-task attempt-task propose-task drop-proposal retry-task answer-reroll answer-ally
       describe-effect use-ability roll-dice answer-intrusion give-xp
       roll-initiative attack answer-attack-effect manoeuvre chase defend intercept draw-attack interpose
       defend-all keep-rolls answer-play-out
       help release-hold decline-join recover spend-recovery first-aid set-orders mark-absent set-adrift
       add-items remove-item hand-over use-item advance answer-benefit propose-project drop-project work-project
       put-in-stash take-from-stash examine-patient`,
      "commands/",
    ),
  ],
  gm: [
    ...inGame("GET", "export invitations secret-pages npcs/{npcId}/file"),
    ...inGame("POST", "invitations previews/edit-npc previews/void-action previews/rerate-task"),
    ...inGame("GET", "activity"),
    ...inGame("POST", "nudges"),
    ...inGame("POST", "stories stories/speakers stories/{importId}/preview stories/{importId}/confirm"),
    ...inGame("DELETE", "invitations/{invitationId} discord"),
    ...inGame("GET", "discord"),
    ...inGame("POST", "discord discord/test"),
    ...inGame(
      "POST",
      `change-settings pause-game set-clock pass-time settle-decision dismiss-queued propose-play-out
       save-post-ahead publish-post-ahead discard-post-ahead
       create-scene edit-scene set-scene-status swap-scenes pin-post set-gravity travel
       reveal-part set-front set-readers
       review-character create-npc edit-npc remove-npc place-modifier set-gm-notes set-character-types
       place-effects pass-round answer-question
       set-companion rate-companion
       offer-task rate-proposal rule-retry unseal-task intrude intrude-on-task use-free-intrusion award-xp
       start-fight add-foes npc-turn npc-act close-window extend-window end-fight set-distance set-side grant
       save-encounter remove-encounter afflict lift-condition harm rule-lethal fire-wait
       edit-item reveal-item offer-benefit set-up-project approve-project
       remove-from-stash identify-in-stash give-goods roll-loot hand-out-loot
       remove-member hand-character hand-chair make-player void-action rerate-task`,
      "commands/",
    ),
  ],
};
