/** A list of the codex's pages. */
export const pages = {
  none: "El códice está en blanco",
  noneToPick: "Aún no conoces ninguna página. Se escriben desde «Códice».",
  filter: "Filtrar por nombre",
  kind: {
    person: "Persona",
    place: "Lugar",
    faction: "Facción",
    clue: "Pista",
    handout: "Documento",
    rule: "Regla de la casa",
  },
  kinds: {
    person: "Gente",
    place: "Lugares",
    faction: "Facciones",
    clue: "Pistas",
    handout: "Documentos",
    rule: "Reglas de la casa",
  },
  unrevealed: "Sin revelar",
  byPlayers: "De jugadores",
  latest: { knownAt: "Más nuevas", changedAt: "Último cambio" },
  by: "de {{name}}",
  you: "Tú",
  onlyYou: "Solo tú",
} as const;
