/** The sample game of `tirada demo`. A line break in a post starts a paragraph. */
export const demo = {
  game: "El reloj de sal",
  gm: "DJ",
  heroes: {
    guide: {
      player: "Jugadora de Ysolt",
      name: "Ysolt",
      description: "Guía de caravanas, con la piel curtida y una pértiga más alta que ella.",
      descriptor: "Tenaz",
      type: "Guerrera",
      focus: "Abre caminos",
      skill: "Trepar",
      ability: "Agarre firme",
      abilityText: "Se afianza donde nadie más encontraría apoyo.",
      attack: "Pértiga herrada",
      gear: "Cuerda de 15 m",
      notes: "Su hermano cruzó la salina hace dos inviernos y no volvió.",
    },
    scholar: {
      player: "Jugador de Quirce",
      name: "Quirce",
      description: "Relojero sin taller. Habla con las máquinas, y a veces espera respuesta.",
      descriptor: "Curioso",
      type: "Adepto",
      focus: "Escucha a las máquinas",
      skill: "Mecanismos",
      ability: "Oído fino",
      abilityText: "Distingue cada rueda de un aparato por su sonido.",
      attack: "Punzón",
      blast: "Nota quebradora",
      gear: "Lentes de aumento",
      notes: "No ha contado a nadie que sueña con el reloj desde niño.",
    },
    thief: {
      player: "Jugadora de Nabe",
      name: "Nabe",
      description: "Menuda, callada y siempre un paso más cerca de lo que creías.",
      descriptor: "Sigilosa",
      type: "Buscavidas",
      focus: "Encuentra lo ajeno",
      skill: "Sigilo",
      ability: "Pies de gato",
      abilityText: "Cruza un suelo de grava sin mover una piedra.",
      attack: "Cuchillo curvo",
      bow: "Ballesta de hueso",
      gear: "Ganzúas",
      notes: "Debe cuarenta monedas a quien no conviene.",
    },
  },
  award: "Encontrasteis el camino bajo la costra de sal",
  scenes: {
    tower: { name: "La torre en la salina", summary: "Tres días de blanco, y al final algo que hace tictac." },
    camp: {
      name: "Anoche, junto al pozo seco",
      summary: "Un recuerdo que se juega ahora: la última acampada acabó a golpes.",
    },
    chat: { name: "Charla de la mesa", summary: "Dudas, horarios y todo lo que no es historia." },
    vault: { name: "Bajo el péndulo", summary: "Lo que espera al otro lado de la puerta." },
  },
  keeper: {
    name: "La Contadora",
    description: "Una anciana cubierta de sal, que hace un nudo en su cordel con cada campanada.",
    notes: "Es la última pieza del reloj. Si deja de contar, el mar vuelve.",
  },
  door: {
    name: "Puerta de engranajes",
    description: "Cien ruedas de vidrio verde, y ninguna cerradura.",
    notes: "Se abre sola con la última campanada.",
  },
  posts: {
    welcome:
      "Esta partida es de muestra y desaparece al cerrarla: prueba lo que quieras.\nCada asiento tiene algo pendiente. Cambia de uno a otro para ver qué sabe cada cual.",
    opening:
      "Al tercer día, la salina deja de estar vacía. Una torre sale de la costra, torcida como un clavo mal puesto, y en lo alto gira una sola aguja. Gira hacia atrás.\nA cada golpe del mecanismo, la sal tiembla bajo vuestras botas. Huele a mar, aunque el mar queda a un mes de camino.",
    keeper: "—Llegáis tarde —dice la anciana, sin levantar la vista del cordel—. O pronto. Quedan once campanadas.",
    guide:
      "Ysolt clava la pértiga y mira el agujero, que se llena de agua despacio.\n—¿Once campanadas para qué, abuela?",
    guideNote: "Si no contesta, busco por dónde subir.",
    scholar: "Quirce aparta la oreja del muro, muy pálido.\n—No está dando la hora. Está sujetando algo, y se cansa.",
    whisper: "—Mira su cordel —murmura Nabe—. El tercer nudo es de los que hacía tu hermano.",
    bell: "Suena la campana. Diez. A media altura de la torre se abre un ventanuco, y alguien ha dejado allí una luz.",
    vault: "El péndulo cuelga sobre un pozo. Abajo, quieto y de pie como una pared, está el mar.",
  },
  listen: "Entender el mecanismo por su sonido",
  climb: "Trepar hasta el ventanuco",
  crust: "Sal quebradiza",
  steal: "Cortar un nudo del cordel sin que lo note",
  intrusion: {
    teaser: "El tictac cambia de ritmo, y ahora te resulta familiar.",
    text: "El reloj se ha acompasado a tu corazón. Cuando te alejas de la torre, los dos laten más despacio.",
  },
  fight: {
    foe: {
      name: "Cangrejo de sal",
      description: "Grande como un perro, con un caparazón de cristales que tintinean al andar.",
      notes: "Solo buscan agua. Se van si alguien les vacía un odre.",
    },
    claw: "Tenaza",
    opening:
      "La última noche acampáis junto a un pozo seco. Pasada la medianoche, tres de las piedras del brocal sacan patas y bajan de lado, derechas hacia los odres.\nSin esa agua no llegaréis a ninguna parte.",
    blast:
      "Quirce golpea el diapasón contra una hebilla y lo levanta. La nota sube hasta dejar de oírse, y los tres caparazones se llenan de grietas.",
    round:
      "El primero se deshace como un terrón mojado, y los otros dos se olvidan del agua. Uno trepa por la pértiga de Ysolt con la tenaza abierta; el otro busca los tobillos de Nabe.",
    hold: "Nabe salta al brocal, carga la ballesta y apunta a la grieta que acaba de abrir el punzón de Quirce.\n—Quítatelo de encima y dale, Ysolt. Yo tiro cuando tú pegues.",
  },
};
