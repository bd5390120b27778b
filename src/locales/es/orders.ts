/** Standing orders, and being away. */
export const orders = {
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
  absence: {
    about: "Nadie espera al plazo: todo lo anterior se aplica al momento, hasta que se desmarque.",
    notice: "Constas como ausente: nadie te espera, y tu personaje actúa por sus órdenes o por defecto.",
    mine: { away: "Voy a estar fuera", back: "He vuelto" },
    theirs: { away: "Marcar a {{name}} como ausente" },
  },
} as const;
