/** Standing orders, being away, and what happens when time runs out. */
export const absence = {
  about: "Nadie espera al plazo: todo lo anterior se aplica al momento, hasta que se desmarque.",
  /** Standing orders, and being away. */
  orders: {
    title: "Órdenes permanentes",
    detail: "Qué se hace por ti cuando no estás.",
    about: "Lo que {{name}} hace sin que nadie tenga que esperarte. Sin órdenes, el silencio no gasta nada.",
    save: "Guardar las órdenes",
    initiative: { label: "Tirar mi iniciativa", hint: "Si no, se tira sin Esfuerzo al acabar el plazo." },
    defend: {
      label: "Defenderme al momento",
      hint: "Sin repetir el dado. Si no, te defiendes sin Esfuerzo al acabar el plazo.",
      effort: "Con este Esfuerzo",
      floor: "Si me quedan más de",
    },
    intercept: { label: "En guardia, cortar el paso", hint: "Si no, el enemigo pasa al acabar el plazo." },
    protect: {
      label: "Proteger a alguien",
      none: "A nadie",
      interpose: "Interponerme por {{name}}",
      draw: "Atraer los ataques a {{name}}",
      hint: {
        none: "Sin orden, nunca te expones por otro.",
        interpose: "Recibes su golpe, algo más fuerte, y gastas tu acción. Una vez por asalto.",
        draw: "Sus ataques pasan a ser contra ti. No gasta tu acción.",
      },
    },
    fallback: {
      label: "Si acaba el plazo y no he actuado",
      guard: "Ponerme en guardia",
      attack: "Atacar con {{name}}",
      pass: "No hacer nada",
      hint: "Sin orden, te pones en guardia.",
      attackHint: "Al primer enemigo a tu alcance, sin Esfuerzo. Si no hay ninguno, te pones en guardia.",
    },
    intrusions: {
      label: "Ante una intromisión",
      ask: "Preguntarme",
      accept: "Aceptarla siempre",
      refuse: "Rechazarla por {{xp}} PX",
      hint: "Sin orden, se acepta al acabar el plazo.",
    },
  },
  settle: { detail: "Como si hubiera vencido el plazo.", action: "Resolverlo" },
  /** What a character does when a decision of each kind goes unanswered. */
  defaults: {
    offer: "deja pasar la oferta",
    intrusion: "acepta la intromisión",
    reroll: "se queda el dado",
    "ally-reroll": "no paga la repetición",
    "attack-effect": "se queda el daño extra",
    recovery: "reparte la recuperación por igual",
    initiative: "tira iniciativa sin Esfuerzo y, si va antes, {{action}}",
    intercept: "deja pasar al PNJ",
    defence: "se defiende sin Esfuerzo",
    held: "tira sin esperar a los demás",
    join: "no se suma",
    effect: "deja el efecto sin usar",
    action: "{{action}}",
    fallback: { guard: "se pone en guardia", attack: "ataca con {{name}} si alcanza a alguien", pass: "pasa" },
  },
} as const;
