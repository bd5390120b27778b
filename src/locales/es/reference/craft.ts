export const craft = {
  "craft.difficulty": {
    title: "Dificultad de fabricar o reparar",
    text: "Tiras contra el nivel de lo que quieres hacer o arreglar. Si es numenera (un dispositivo, un artefacto o una rareza), contra su nivel más 5. A una obra de arte el DJ puede ponerle más dificultad o más tiempo.",
    ruling:
      "Es una acción de Intelecto, salvo que el DJ elija otro atributo. No se trabaja en pleno combate, ni en un objeto que no has identificado.",
  },
  "craft.requirements": {
    title: "Lo que pide el DJ",
    text: "Todo proyecto pasa por el DJ, que puede negarlo o poner condiciones: un grado de habilidad, unas herramientas, unos materiales.",
    ruling:
      "El grado se cumple con las habilidades que marcas en la tirada, y las herramientas tienen que figurar en tu equipo o entre tus objetos.",
  },
  "craft.materials": {
    title: "Materiales",
    text: "Para hacer algo gastas un material de cada nivel, desde el 1 hasta el suyo: una pieza de nivel 3 se lleva uno de nivel 1, uno de 2 y uno de 3.",
    ruling:
      "Para reparar basta uno del nivel del objeto, salvo que el DJ diga otra cosa. Un material no sustituye a otro de nivel distinto, y el que está sin identificar no cuenta.",
  },
  "craft.skill": {
    title: "Oficios",
    text: "Saber el oficio reduce la dificultad, pero no ahorra tiempo ni material. Son oficios la flechería y la fabricación de arcos, el curtido, el soplado de vidrio, la fabricación de armaduras, la armería, la carpintería y la forja; y, para el numenera, la química, la electrónica, la mecánica y lo transdimensional.",
  },
  "craft.time": {
    title: "Cuánto se tarda",
    text: "Depende de la dificultad antes de reducirla: con 1, cinco minutos; con 2, una hora; con 3, un día; con 4, dos días; con 5, siete; con 6, treinta; con 7, un año. Más allá lo decide el DJ, que siempre puede cambiarlo. Reparar lleva la mitad.",
    supplementary: true,
    ruling:
      "Cada intento suma su tiempo al que tu personaje tiene pendiente. El reloj avanza cuando lo dice el DJ, y lo que varios personajes pasan a la vez cuenta una sola vez.",
  },
  "craft.failure": {
    title: "Fallar y seguir",
    text: "Si fallas, la pieza se queda a medias o sigue rota. Puedes continuar con material nuevo, por lo común del nivel más alto que pedía, y echando otra vez todo el tiempo.",
    ruling:
      "Continuar es reintentar, así que pide Esfuerzo. Un intento al que no le bastaría ni un 20 no se empieza, y no gasta nada.",
  },
  "craft.xp": {
    title: "PX por fabricar",
    text: "Crear numenera, u otra cosa excepcional y duradera, cuesta PX, que solo pagas si te sale bien. Reparar no cuesta ninguno.",
    supplement: "El precio es de 3 PX, y el DJ puede cambiarlo.",
    ruling:
      "Esos PX se apartan al empezar el intento y no vuelven hasta que el dado es definitivo, así que no pagan una repetición ni ninguna otra cosa.",
  },
  "craft.tinker": {
    title: "Manipular el numenera",
    text: "Puedes intentar que un numenera haga algo para lo que no se hizo. El DJ le pone dificultad, o te dice que no hay manera.",
    supplement: "Se parte de dificultad 7.",
    ruling: "El tiempo lo fija el DJ, y no hacen falta materiales ni PX si no los pide.",
  },
} as const;
