import type { Source } from "./phrasebook.ts";

const LEVEL = "(?:the|its|this) (?:cypher|artifact)(?:'s)? level";
const SCALED = `equal to (?:twice )?(?:${LEVEL}|your tier)(?! ?(?:\\+|plus|minus|times|x ))`;
const HEALS = "(?:restor|regain|recover|heal)(?:e|es|s|ing)?";
const MORE = "(?:additional|extra|more|fewer|less)";
const OWNER = "(?:(?:both |each of )?(?:your|their|the \\w+'s) )?(?:maximum )?";
const STEPS = "(?: by # (?:additional )?steps?)?";
const UNIT = "(?:round|minute|hour|day)s?";
const DOES = "(?:inflict|deal|do|add)(?:s|es|ing)?";
const ROLLS = "(?: (?:task|roll|action)s?)?";
const several = (noun: string): string => `%(?: ${noun})?(?:(?:,|,? and) ${OWNER}%(?: ${noun})?){0,2}(?<=${noun})`;

export const ENGLISH: Source = {
  numbers: {
    ...{ "twenty-four": 24, "twenty-eight": 28, a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5 },
    ...{ six: 6, seven: 7, eight: 8, nine: 9, ten: 10, twelve: 12, twenty: 20, thirty: 30 },
  },
  points: `(?:${MORE} )?points?`,
  does: {
    heal: `${HEALS} (?:@|a number of points ${SCALED}) (?:to|in) (?:${OWNER}% pool|(?:one|any)(?: of your)?(?: stat)? pools?)(?! or)|${HEALS} (?:(?:@ of %|# % points?)(?!,| and | or )|a number of % points ${SCALED})`,
    recovery: `(?:(?:add|subtract)s? @|[-+]\\d) (?:to|from|on) (?:all )?(?:of )?${OWNER}recovery rolls`,
    lighten: "reduces? the speed (?:effort )?cost (?:for|of) wearing armor by #",
    armor: `(?:\\+\\d{1,2}(?: bonus)?(?: to)?(?: your)?|(?<=(?:gains?|have|provides|grants) )@(?: of)?) armor|armor(?: against \\w+ damage)? ${SCALED}`,
    pool: `@ to divide among your (?:stat|% and %) pools|(?:@ to|\\+\\d) ${OWNER}(?:${several("pools?")}|three (?:stat )?pools)|increases? ${OWNER}% pool by #|${several("pools?")} increases? by #`,
    edge: `(?:@ to|\\+\\d) ${OWNER}${several("edges?")}|increases? ${OWNER}% edge by #|${several("edges?")} increases? by #|choose one of your edge stats that is 0`,
    damage: `(?:${DOES}|plus|and) (?:(?:an additional|an extra) @(?: of)?(?: \\w+)? damage|(?:# ${MORE} points?(?: of)?|# points? ${MORE}|\\+\\d(?: points? of| to)?)(?: \\w+)? damage|(?:additional|extra) damage ${SCALED})`,
    attack: `(?:${DOES}|takes?|suffer(?:s|ing)?) (?!\\w+ ${MORE}|\\+|${MORE})(?:@(?: of)?(?! ${MORE})(?: \\w+)? damage|(?:\\w+ )?damage ${SCALED}|its level in damage)`,
    skill:
      "(?:(?:are|is|'re|becomes?)(?: also| now| likewise)? |^|(?<=and ))(?:trained|speciali[sz]ed|practi[cs]ed) (?:in|with|at)|ha(?:ve|s) an inability (?:in|with)",
    asset: "(?:#(?: additional)? |^)assets?",
    effort: "#(?: additional)? free levels? of effort",
    eased: `(?:is|are)(?: also)? (?:eased|hindered)${STEPS}`,
    eases: "(?:eases|(?<=you )ease|easing|hinders)(?= )",
    condition: "daz(?:es|ing)|is dazed|stuns|is stunned",
    action: "take (?:an|one) (?:additional|extra)(?:, immediate)? action",
    companion: "(?<=you gain )a level # (?:companion|follower)|level # [a-z ]{1,30}(?= (?:that )?accompanies you)",
  },
  stats: { might: "might", speed: "speed", intellect: "intellect" },
  ranges: {
    long: "long[- ](?:range|distance)|[2-9]00 feet",
    short: "(?:short|close)[- ](?:range|distance)",
    immediate: "immediate (?:range|distance)|touch(?:e[sd])?|melee",
  },
  weights: { light: "light", medium: "medium", heavy: "heavy" },
  units: {
    rest: "rest of",
    rounds: "rounds?|turn",
    minutes: "minutes?",
    hours: "hours?",
    days: "days?",
    ended: "wish",
  },
  who: {
    self: "you|your|user|wearer|wielder|bearer",
    allies: "allies",
    target: "(?:the|that|one|an?) (?:willing )?(?:target|creature|character)",
    friend:
      "allied|ally|friends?|companions?|followers?|duplicates?|mount|npcs?|you (?:and|or)|(?:both|all|each) of you",
    other:
      "targets|a target|creatures?|characters?|foes?|opponents?|enem(?:y|ies)|those|anyone|everyone|an? (?:\\w+ )?object|victim",
    third: "they|them|their|its|it(?= (?:is|has|gains))|has|gains|gets",
  },
  rolls: {
    any: "^(?:task|action|roll)s?$",
    same: "^(?:th(?:e|at|is|ose|ese)|such) (?:attack or )?(?:task|roll|skill)s?$",
    sameAttack: `^(?:(?:making )?th(?:e|at|is) (?:melee |ranged )?attack${ROLLS}|your attack(?: roll)?|each attack)$`,
    attack: `^(?:making |successful )?(?:%(?:-based)? )?(?:(?:melee|ranged|light|medium|heavy) )?(?:(?:weapon )?attack(?:s|ing)?|weapons?)${ROLLS}$|^(?:melee|ranged)$`,
    defence: `^(?:% )?defen[sc]es?${ROLLS}$`,
    initiative: `^initiative${ROLLS}$`,
    stat: `^%(?:-based)?${ROLLS}$`,
  },
  words: {
    level: `${LEVEL}|its level|per (?:cypher|artifact) level`,
    tier: "your tier",
    twice: "twice",
    less: "less|fewer|hinder(?:ed|s)|subtracts?|inability|(?<!\\w)-\\d",
    every: "three (?:stat )?pools",
    duration:
      `(?:for|lasts?(?: for)?|during) (?:up to |about |the next ){0,2}(?:(?:# )?${UNIT}(?: per (?:cypher|artifact) level)?|a number of ${UNIT} ${SCALED})|` +
      "(?<=(?:returns?|reverts?|ends) [a-z ]{0,30})after # (?:minute|hour|day)s?|(?:until (?:the end of )?|ends at the end of )(?:your|the) next (?:turn|round)|(?:on|during) (?:its|their) next turn|(?:lasts (?:for )?|for )as long as you wish|for the rest of (?:the|that) day",
    someTime: "until|lasts?|for (?:a few|several|the duration|the rest)|weeks?|months?|to initiate|maintain",
    next: "next(?! to| round| turn| hour)|one attack",
    eachRound: "(?:each|per|every) round",
    persists: "lasts?|returns?|reverts?|ends",
    daily: "(?:each|every) (?:day|morning)",
    scaled: SCALED,
    steps: "by # (?:additional )?steps?",
    figure: "^(?:or )?(?:by |adds? )?\\+?\\d(?: to armor| points?)?$",
    rider: "(?:if|for|at) (?:the )?(?:cypher|artifact)(?:'s)?(?: is)? level(?: is)? \\d{1,2} (?:or|and) higher",
    heading: "^(?:level|form|depletion):",
    action: "^(?:enabler[^;]*; )?(?:action|# \\w+ to (?:initiate|complete|prepare))(?! [a-z]+s )",
    initiates: "action to initiate|as long as you wish",
    activated: "activat\\w+|an action",
    opener:
      "^(?:effect:|in addition,|additionally,|further(?:more)?,|also,|finally,|however,|as a result,|plus,|but|and|thanks to [^,]+,)",
    follows:
      "^(?:(?:when|if) you do(?: so)?|in (?:this|that|these) cases?|on a (?:successful )?hit|if (?:you (?:succeed|hit)|successful|(?:the|your|this) attack (?:is successful|hits|succeeds))|during (?:this|that) time|in this (?:\\w+ )?form),",
    condition:
      "^(?:with (?!an? |your |the |this )(?=\\w+ \\w+,)|when(?:ever)?|if|while|as long as|as part of making(?= an attack with)|(?:each|any|every) time|after|once|in (?:an?|any) \\w+ (?:where|in which))",
    depends: "^when you (?:use|are using) (?!an? |this |effort|force|your action)",
    also: "(?:and|but) (?:\\w+ ){0,2}\\w+(?:s|ing) (?:the|your|it|its|them|an?)",
    given:
      "^(?:when(?:ever)? you wish(?: it)?|(?:when|once|while) (?:activated|worn|used|eaten)|when you (?:use|trigger|activate) this ability|after (?:eating|drinking) .*|if the attack is (?:physical|mental)|when you (?:hit|attack)(?: with a melee or ranged attack)?)$",
    while: "^while (?:.* (?:active|lasts)$|(?:in|at) this|you have this)|^while(?= )",
    subject: ", (?=(?:you|your|they|their|it|its|the|this|that|all|any|both|each|tasks|attacks|%|add)\\b)",
    clause:
      "[;:]|,? (?:and|but|so|or)(?: that)?(?= (?:you|they|it|if|when|the (?:target|foe|user)|can|are|is|have|has|also|suffer|(?:allow|inflict|deal|gain|grant|provide|restore|make|daze|disarm|let|give)s?)\\b)|" +
      ",(?: and| but)(?= (?:your|their|all of)\\b)|, (?:which|but(?! only)|allowing|although|though|during which(?: time)?|(?:and )?so on)|,? (?:such as|including|even|because|beyond|regardless|so that|than normal|specifically|without spending|until|as (?=the)|on a (?:successful )?hit|(?:on|to) the target$|before the end)|, like",
    unless: "(?:but )?(?:only )?(?:while|when(?:ever)?|if|unless|as long as|provided|except|underwater)",
    or: "^,? ?or",
    even: "even (?:when|if|while)|when you wish|except when",
    supposing: "(?<!as )if(?! successful| struck| hit| you (?:hit|succeed))",
    narrowing: "against|versus|with|using|made|(?<= )that|you make|from|involving|to (?=resist|avoid)",
    lead: "^(?:to|on|in|for|with|toward|per|that protects)(?= )",
    filler:
      "^(?:(?:in|on|to|for|all|any|of|types of|kinds of|your|their|the \\w+'s|the|a|an|one|next|using(?= \\w+ weapons)|(?:task|action|roll)s? (?:(?:directly )?related to|involving|requiring|that (?:involve|require)s?|associated with|to|for)) )+|(?<=\\w) (?:task|roll|action|(?<=^\\w+ )skill)s?(?: you attempt)?$| only$|(?<=tasks?|actions?) (?:you|they) (?:attempt|take|make)$",
    and: "and|or|as well as",
    taskWord:
      "^(?:\\w+(?:ing|tion|sion|ance)|in|stealth|movement|disguise|initiative|attacks?|defen[sc]es?|melee|ranged|medium|heavy|%)",
    verb: "^\\w+ing",
    roll: "(?:task|roll|action|attack|attempt|interaction)s?|defen[sc]es?",
    notRolls:
      "^(?:you|it|they|this (?!attack)|that |which|if|when)|^[^,]+, (?:the|any|all|your) |(?<!your )attacks against|^attempts to (?:affect|attack|hit|find|detect)|# (?:task|type)|type of task",
    gains: "gains?$",
    against: "against|versus",
    everything: "^against all (?:(?:physical )?attacks|forms of damage)$",
    vague:
      "^(?:first|second|one of|whether|time|it|them|that|this|those|these|# (?:task|skill)s?|same|other tasks$)|(?:trained|speciali[sz]ed) in",
    relative: "that|which|who|whether|other than|you",
    aside: "abilities that|your \\w+(?: \\w+){0,3} ability (?:works|now|is)|works like",
    remark:
      "^(?:thus|as a result, you ease|sometimes, this|if you (?:also|already) have|if you(?: are|'re) already|if you choose a task)|is an npc|(?:when|after) the \\w+ ends?|^alternatively, (?!you attack)",
    table:
      "(?:one|any|some) of (?:the following (?!task|skill|area|type)\\w+|# (?:benefits|effects))|includ(?:e|ing) the following|has # (?:\\w+ )?(?:abilities|powers|functions|uses)|^\\d+(?:-\\d+)? \\+\\d",
    row: "^\\d+-\\d+|rolls? (?:an? )?d\\d+",
    example: "^for (?:example|instance)",
    pointsBack: "it|them|such|these|those|# (?:kinds?|types?) of",
    several: "area|targets|creatures|foes|enemies|each (?:target|creature|foe)|cone|line",
    unusual: "very long|in addition to (?:any|the|its) (?:\\w+ )?damage|(?:each|per|every) round|to initiate",
    statAttack: "% action|% attack",
    limited: "once (?:per|each|a|between)|again until|one time",
    proviso:
      "ends (?:early |immediately )?(?:if|when|as soon as)|or until|(?:can't|cannot) (?:use (?:\\w+ )?points|be worn)|you lose|consecutive|before the end|any time between|runs out after|up to # (?:targets|creatures|foes)|difficulty \\d+ % (?:task|roll)|# \\w+ (?:a|per) day",
    restricts: "for at least|(?:involving|related to) (?:your|its)|(?:at|of) (?:cypher|artifact) level",
    forOthers:
      "(?:creature|ally|friend|character|target)'s|(?:by|to|for) (?:all|an?|any|that|those|your) (?:\\w+ )?(?:creature|all(?:y|ies)|character|friend)s?",
    either: "or(?: you)? ?$",
    thatKind: "that (?:type|kind|attack|weapon|skill|area|field)",
    otherwise: "instead|alternatively|rather than|either|can choose to",
    not: "not|never|no|cannot|\\w+n't|without|lose",
    effort: "effort|each level",
    choice: "choose|(?:of )?your cho(?:ice|osing)|of the following|^# of$|^# (?:\\w+ )?(?:skills?|areas?|fields?)",
    creates: "summons?|you (?:create|call|animate|conjure) an? (?!invisible)|animates|duplicates?",
    divides: "divide",
    random: "random",
    bystander: "allies|ally|friends?|(?:that|another) character",
    hazard:
      "anyone \\w+ing|(?:wall|barrier) (?:of|that|is)|trap|anyone who|(?:creature|anything|anyone) that|swarm|that attacks the|pass(?:es|ing) through|automatically|you (?:take|suffer)|(?:user|wearer) (?:takes|suffers)|health|target number|level \\d+ (?:creature|companion)s?|(?:light|medium|heavy) weapon",
    beyond:
      "can (?:also )?(?:see|speak|move through|fly|breathe|predict|teleport|communicate)|(?:are|is|'re)(?: also)? immune|twice as many|invisible (?:to|for)|cannot be surprised|(?:do not|don't) need to|gm (?:will|should|tells)|" +
      "knock(?:s|ed)?(?: \\w+){0,2} (?:prone|down|back|from|unconscious)|pushed|disarms?|maneuver it|blind(?:s|ed|ing)|paraly[sz]\\w+|cannot take actions|(?:down|descend) one step|one step down|difficulty \\d+ % (?:task|roll)|shrinks|transforms? into|change into",
    specialized: "speciali[sz]ed",
    practised: "practi[cs]ed",
    stunned: "stuns|stunned",
    strike: "(?:this|the|your|an?) (?:[\\w-]+,? ){0,3}attack(?! spell)|you (?:hit|strike)",
    attack: "attacks?|weapons?|guns",
    fighting:
      "^(?:(?:using|making) (?:\\w+ )?)?(?!(?!attacking)[a-z]+ing )(?:[\\w-]+ ){0,2}(?:attack(?:s|ing)?|weapons?|guns|swords|bows|axes|knives|spears)|^using .* as (?:an? )?\\w+ weapons?",
    defence: "defen[sc]e",
    melee: "melee",
    ranged: "ranged",
    area: "radius|up to # (?:targets|creatures|foes)|(?:in|filling) (?:the|an)(?: \\w+)? area|all directions|(?:all|every) (?:creatures?|targets?|within)|every(?:one|thing)",
    miss: "even (?:if you (?:fail|miss)|on an? (?:unsuccessful|miss|failed))",
    ignoresArmor: "ignor(?:es|ing) armor(?! from)",
    ambient: "ambient",
    mental: "(?<!physical and )(?:intellect|your mind|mental)(?! and physical)",
  },
};
