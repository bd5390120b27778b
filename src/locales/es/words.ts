const range = { immediate: "inmediata", short: "corta", long: "larga" } as const;

/** The game's own words, shared by the site and the command. */
export const words = {
  stat: { might: "Vigor", speed: "Velocidad", intellect: "Intelecto" },
  skill: {
    inability: "incapacidad",
    untrained: "sin competencia",
    trained: "competente",
    specialized: "especializado",
  },
  track: { hale: "ileso", impaired: "lesionado", debilitated: "incapacitado", dead: "muerto" },
  outcome: { routine: "rutinaria", success: "éxito", failure: "fallo", impossible: "imposible" },
  effect: { minor: "efecto menor", major: "efecto mayor" },
  hint: { easy: "fácil", normal: "normal", hard: "difícil", impossible: "imposible" },
  range,
  distance: { ...range, beyond: "muy larga" },
  situation: {
    cover: "objetivo a cubierto",
    prone: "objetivo en el suelo",
    "high-ground": "posición elevada",
    unaware: "objetivo desprevenido",
    "point-blank": "a quemarropa",
    "limit-of-range": "al límite del alcance",
    "dim-light": "poca luz",
    unseen: "a ciegas",
    mist: "niebla",
    "fast-target": "objetivo veloz",
    jostled: "atacante en movimiento",
  },
  /** None of them has to agree with its holder's gender. */
  condition: {
    guard: "en guardia",
    dazed: "aturdimiento",
    stunned: "conmoción",
    distracted: "distracción",
    exposed: "al descubierto",
    pincered: "en una pinza",
    pinned: "bajo fuego de cobertura",
    helped: "con ayuda",
    unbound: "sin límite de alcance",
  },
  damageKind: { might: "de Vigor", speed: "de Velocidad", intellect: "de Intelecto", ambient: "ambiental" },
  /** damage.recovery: how long each of a day's rolls takes. */
  recovery: { first: "una acción", second: "10 minutos", third: "1 hora", fourth: "10 horas" },
  clock: { date: "año {{year}}, día {{day}}, {{time}}", day: "día {{day}}, {{time}}" },
  gm: "DJ",
  xp: "PX",
  pool: "Reserva",
  edge: "Ventaja",
  effort: "Esfuerzo",
  armor: "Armadura",
} as const;
