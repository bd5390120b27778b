/** The sample game's library, codex and horde. They are apart from `demo`, whose words are also the benchmark's. */
export const demoCampaign = {
  premise: "Tres viajeros cruzan el fondo de un mar que se fue, en busca del reloj que lo mantiene lejos.",
  library: {
    swing: {
      name: "Molinete",
      text: "Volteas el arma antes de golpear: 2 puntos más de daño en un ataque cuerpo a cuerpo.",
    },
    aim: { name: "Ojo para las grietas", text: "Ves por dónde cede una cosa, y tu disparo es un grado más fácil." },
    stitch: { name: "Remiendo", text: "Coses una herida con hilo de cobre, y quien la lleva recupera 1d6 puntos." },
    wax: {
      name: "Cera de escuchar",
      text: "Te la metes en el oído, y durante una tirada las paredes no te ocultan nada.",
    },
    thunder: { name: "Trueno embotellado", text: "Al romperse, sacude a todos los que haya alrededor." },
    shell: {
      name: "Caparazón prestado",
      text: "La piel se te cubre de nácar durante diez minutos.",
      appearance: "Una perla tibia",
    },
    harpoon: "Arpón de marea",
    waterskin: "Odre lleno",
    finds: { name: "Bajo la costra", text: "Para cuando alguien excava en la sal." },
  },
  companion: { name: "Tic", description: "Una urraca de latón que Quirce armó con las piezas que le sobraban." },
  horde: {
    foe: { name: "Cría de cangrejo", description: "Cabe en una mano, y nunca viene sola." },
    attack: "Pellizco",
    arrival: "Entonces el pozo empieza a tintinear. Seis crías rebosan por el brocal.",
  },
  /** A text links to a page where it first has that page's `mention`. */
  pages: {
    flat: {
      name: "La salina",
      mention: "salina",
      text: "Nueve días de sal, de orilla a orilla. Las caravanas la cruzan de noche y no cavan nunca: a un palmo de la costra, el suelo sigue mojado.",
    },
    tower: {
      name: "La torre del reloj",
      mention: "torre",
      text: "Se alza en mitad de la salina y no sale en ningún mapa. Tiene una sola aguja, que gira hacia atrás, y una puerta sin cerradura.",
      heard: "El mecanismo no mide nada. Es un torno, y su cadena baja tensa hacia algo muy pesado.",
      secret: "La cadena sujeta el mar. Con la última campanada, alguien tendrá que ocupar el sitio de la Contadora.",
    },
    knot: {
      name: "El tercer nudo",
      mention: "tercer nudo",
      text: "Un nudo de arriero con una vuelta de más, como los hacía el hermano de Ysolt. Estuvo en la torre, y llegó a contar.",
    },
  },
};
