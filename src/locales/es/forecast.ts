/** The GM's forecast of a fight. */
export const forecast = {
  title: "Pronóstico",
  detail: "Cómo puede acabar el combate. Solo lo ves tú.",
  sides: "{{party}} contra {{foes}}.",
  party_one: "1 personaje",
  party_other: "{{count}} personajes",
  foes_one: "1 oponente",
  foes_other: "{{count}} oponentes",
  nobody: "No hay nada que pronosticar",
  nobodyText: "Hacen falta un personaje vivo y un oponente en pie. Los objetos no cuentan.",
  playing: "Jugando el combate {{fights}} veces con cada táctica…",
  failed: "No se ha podido hacer el pronóstico. Comprueba la conexión.",
  chances: "Probabilidades con cada táctica",
  tactic: { "no-effort": "Sin Esfuerzo", thrifty: "Con mesura", "all-out": "A por todas" },
  how: {
    "no-effort": "Nadie aplica Esfuerzo. Las capacidades de ataque sí se pagan.",
    thrifty: "Un nivel de Esfuerzo por ataque mientras quede media Reserva, y todo el que la Ventaja deje gratis.",
    "all-out": "Todo el Esfuerzo que sirva en cada ataque y defensa, sin vaciar una Reserva.",
  },
  event: {
    won: "Gana el grupo",
    fallen: "Alguien acaba incapacitado o muere",
    dead: "Alguien muere",
    unfinished: "No termina",
  },
  margins: "{{fights}} combates por táctica. Bajo cada cifra, su margen al 95 %.",
  cutOff: "El que sigue tras {{limit}} asaltos se corta, y no entra en el gráfico.",
  inDetail: "En detalle",
  rounds: {
    title: "Asaltos hasta el final",
    usual_one: "La mitad acaba en 1 asalto o menos; nueve de cada diez, en {{most}} o menos.",
    usual_other: "La mitad acaba en {{count}} asaltos o menos; nueve de cada diez, en {{most}} o menos.",
    bar_one: "{{rounds}} asalto: {{share}}",
    bar_other: "{{rounds}} asaltos: {{share}}",
    none: "Con 0, acaba antes del próximo turno de los PNJ.",
  },
  losses: {
    title: "Puntos de Reserva perdidos",
    detail: "De media, entre heridas, Esfuerzo y capacidades.",
    of: "± {{margin}} de {{points}}",
  },
  assumes:
    "El grupo va a por el oponente con menos salud. Los oponentes se acercan y golpean al azar a alguien en pie. Nadie huye.",
  leavesOut:
    "No cuenta con dispositivos, trabajo en equipo ni ingenio; tampoco con repeticiones, intromisiones, curas ni ataques especiales de los PNJ. No usa los dados de la partida, y solo lo ves tú.",
} as const;
