/** A player's forms in a fight. */
export const fights = {
  forgo: {
    title: "No defenderme",
    about: "El ataque acierta sin tirada.",
    action: "Recibir el golpe",
  },
  /** One commitment for several defences. */
  all: {
    title: "Defenderme de todos",
    detail: "Cada ataque tiene su dado y su coste. Después decides si repites alguno.",
    attacks: "Los ataques",
    surprised: "por sorpresa, sin nada a tu favor",
    short: "la Reserva no llega: quedará pendiente",
    otherStat:
      "Lo que marques vale para las defensas de {{stat}}. Las demás llevan el mismo Esfuerzo y su propia habilidad.",
    free_one: "Tirar {{count}} defensa",
    free_other: "Tirar {{count}} defensas",
    paid_one: "Tirar {{count}} defensa · {{price}}",
    paid_other: "Tirar {{count}} defensas · {{price}}",
  },
  /** The form of an attack. */
  attack: {
    weapon: "Con qué",
    unarmed: "Sin armas",
    ability: "Capacidad…",
    item: "Objeto…",
    costs: "cuesta {{cost}}",
    range: "Alcance",
    areaDamage: "{{damage}} en área",
    noDamage: "sin daño",
    target: "Objetivo",
    whom: "A quién",
    targets: "A quiénes",
    left_one: "queda {{count}}",
    left_other: "quedan {{count}}",
    which: "Del grupo",
    change: "Cambiar",
    otherTarget: "Otro objetivo",
    choose: "Elige…",
    chooseTarget: "Elige un objetivo",
    contest: "{{stat}} · tiráis los dos, y el empate es de quien se defiende",
    options: "Situación y otras opciones",
    situations: "Situación del ataque",
    status: { fallen: "ha caído", fled: "ha huido", surrendered: "se ha rendido", far: "fuera de alcance" },
  },
  /** The actions of a fight that are not attacks. */
  manoeuvre: {
    guard: { note: "Qué proteges (opcional)", hint: "Podrás cortar el paso a quien lo intente." },
    pass: { note: "Qué haces (opcional)", hint: "Para lo que no necesita reglas: hablar, recoger algo, arrastrarte." },
    distract: { foe: "A quién" },
    move: {
      foe: "Respecto a quién",
      way: "Hacia dónde",
      closer: "Acercarme",
      away: "Alejarme",
      hint: "Cambia también tu distancia a quienes estén a su lado.",
    },
    chase: {
      catch: { label: "Dar alcance", whom: "A quién", hint: "Si lo logras, quedas a distancia inmediata." },
      escape: { label: "Escapar", whom: "De quién", hint: "Si lo logras, sales del combate." },
    },
    wait: {
      trigger: "A qué esperas",
      example: "Por ejemplo, «a que algo cruce la puerta».",
      ready: "Dejar un ataque preparado",
      readyHint: "Se tira y se paga en cuanto ocurra, sin esperarte.",
      openHint: "Si no, elegirás tu acción cuando ocurra.",
      whoever: "Quien lo provoque",
    },
  },
} as const;
