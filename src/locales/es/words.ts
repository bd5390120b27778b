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
  range: { immediate: "inmediata", short: "corta", long: "larga" },
  terrain: { normal: "normal", rough: "irregular", difficult: "difícil", water: "agua" },
  gravity: { normal: "normal", low: "baja", high: "alta", zero: "cero" },
  gm: "DJ",
  xp: "PX",
  pool: "Reserva",
  edge: "Ventaja",
  effort: "Esfuerzo",
  armor: "Armadura",
} as const;
