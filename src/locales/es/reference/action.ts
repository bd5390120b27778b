export const action = {
  "action.identify": {
    title: "Identificar",
    text: "Averiguar qué es un aparato, o cómo se usa, es una acción de Intelecto contra su nivel.",
    ruling: "Lo entiende el personaje que lo consigue. Si la acción estaba sellada, desde que el DJ la desvela.",
  },
  "action.recall": {
    title: "Recordar",
    text: "Saber algo es una acción de Intelecto con la dificultad que ponga el DJ. Una habilidad en ese campo la reduce.",
    supplement:
      "Como guía: 0 si lo sabe cualquiera, 1 si es sencillo, 3 si es de estudiosos, 5 si es oscuro, 7 si lo saben muy pocos y 10 si se ha perdido.",
  },
  "action.interact": {
    title: "Tratar con criaturas",
    text: "Convencer, asustar, sobornar o amansar a alguien es una acción de Intelecto contra su nivel. La habilidad que venga al caso la reduce.",
  },
  "action.operate": {
    title: "Manejar un aparato",
    text: "Es una acción de Intelecto contra su nivel, que reduce la habilidad con aparatos. Para quien ya lo entiende es rutinaria, salvo que sea muy complejo o el DJ diga otra cosa.",
  },
  "action.disable": {
    title: "Desactivar y forzar",
    text: "Apagar un aparato o abrir una cerradura sin romperlos es una acción de Intelecto contra su nivel, aunque se entiendan, y el DJ puede exigir herramientas. La reduce la habilidad con aparatos o cerraduras. Destrozarlos es una acción de Vigor.",
  },
  "action.perceive": {
    title: "Observar y escuchar",
    text: "Lo evidente no pide tirada. Dar con algo escondido es una acción de Intelecto: contra el nivel si es una criatura, y si no, con la dificultad que ponga el DJ. La percepción la reduce.",
  },
  "action.jump": {
    title: "Saltar",
    text: "El jugador elige la distancia, y de ella sale la dificultad de una acción de Vigor.",
    supplement:
      "Cuenta una unidad por cada 30 cm. Sin carrera, resta 4. Con unos pasos de carrera, lo mismo y un recurso. Con una carrera corta, la mitad de las unidades menos 4, y un recurso. Hacia arriba, todas las unidades. Redondea hacia arriba al final.",
  },
  "action.sneak": {
    title: "Sigilo",
    text: "Pasar sin que una criatura lo note es una acción de Velocidad contra su nivel. La reducen el sigilo e ir a media velocidad, un grado. El camuflaje, la penumbra o tener dónde esconderse pueden ser recursos.",
    ruling: "Es una acción de movimiento, así que cuentan el terreno y la gravedad.",
  },
  "action.climb": {
    title: "Trepar",
    text: "La superficie da la dificultad, y trepar cuenta como terreno difícil. Hacerlo bajo los disparos, o en otro aprieto, la sube más. La habilidad de trepar la reduce.",
    supplement:
      "Es una acción de Vigor. Como guía: 2 con muchos asideros, 3 un muro de piedra, 4 si se desmorona, 5 piedra lisa, 6 metal, 8 un techo y 10 cristal. Caer hace 1 de daño ambiental por cada 3 m.",
    ruling: "El fuego enemigo la incrementa 1 grado. El DJ añade más si la cosa es peor.",
  },
  "action.ride": {
    title: "Montar",
    text: "Ir a lomos de una montura adiestrada no pide tirada, sean cuales sean el terreno y la gravedad. En un combate, o para algo complicado, es una acción de Velocidad. La silla es un recurso, y la habilidad de montar la reduce.",
    supplement:
      "Como guía: 1 para no caerse en combate, 3 si te hieren, 4 para montar en marcha y 5 para un galope tendido o un salto.",
  },
} as const;
