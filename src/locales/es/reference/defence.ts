export const defence = {
  "defence.roll": {
    title: "Defenderse",
    text: "Un PNJ nunca tira para acertarte: tiras tú para evitarlo, contra su nivel, y conservas tu acción. El ataque decide el atributo. Esquivas o bloqueas con Velocidad, aguantas un veneno con Vigor y proteges tu mente con Intelecto.",
    ruling:
      "Cada defensa tiene su propio Esfuerzo y su propio uso de la Ventaja, y un escudo es un recurso en las de Velocidad. Una vez declarado, el ataque se mantiene tal cual, aunque el atacante caiga antes de que tires.",
  },
  "defence.double": {
    title: "Dos defensas",
    text: "A algunos ataques hay que responder dos veces, como al mordisco que esquivas y al veneno que resistes.",
    ruling:
      "Cada defensa tiene su atributo y su daño, y el DJ dice si la segunda solo llega tras un impacto. Recae en quien afrontó la primera, y nadie puede quitársela de encima.",
  },
  "defence.surprise": {
    title: "Por sorpresa",
    text: "Contra un ataque que no ves venir tiras el dado a secas: no te ayudan las habilidades, el Esfuerzo ni nada tuyo. En los peores casos, el DJ deja que impacte sin tirada.",
    ruling: "Lo que te perjudica sigue contando, igual que tu Armadura y los grados que pesen sobre el atacante.",
  },
  "defence.forgo": {
    title: "No defenderse",
    text: "Defenderse no es obligatorio. Si decides no hacerlo, no hay dado y el ataque impacta.",
  },
  "defence.special": {
    title: "Defensas especiales",
    text: "Ciertas capacidades te dan otra forma de afrontar un ataque.",
    ruling:
      "Usa la capacidad en tu tirada de defensa. Pagas su coste y recibes sus grados, y el DJ ve su texto para decidir lo demás.",
  },
  "defence.one": {
    title: "Un 1 al defenderse",
    text: "Si fallas una defensa con un 1 natural, el DJ puede resolver la intromisión gratuita de la forma más simple: el golpe hace 2 puntos más de daño.",
    ruling:
      "Puedes rechazarla por 1 PX, como cualquier otra. La Armadura que el golpe no hubiera agotado cuenta contra esos 2 puntos.",
  },
} as const;
