/** Terrain, gravity and moving about, as cards and chips tell them. */
export const surroundings = {
  card: {
    surroundings: "Cambia el entorno",
    gravity: "{{name}} tiene su propia gravedad",
    sceneGravity: "{{name}} vuelve a la gravedad de la escena",
    adrift: "{{name}} queda a la deriva",
    drifts: "{{name}} sigue a la deriva",
    holdsOn: "{{name}} se agarra a algo",
  },
  terrain: {
    normal: "Terreno normal",
    rough: "Terreno irregular",
    difficult: "Terreno difícil",
    water: "Agua profunda",
  },
  gravity: {
    normal: "Gravedad normal",
    low: "Gravedad baja",
    high: "Gravedad alta",
    zero: "Gravedad cero",
  },
  chip: {
    moving: "{{gravity}}, al moverse",
    run: "Carrerilla",
    halfSpeed: "A media velocidad",
    lightened: "Gravedad baja: daño −{{points}}",
    reach: "{{gravity}}: llega a distancia {{distance}}",
    adrift: "A la deriva",
    drifting: "A la deriva, {{metres}} m por asalto",
  },
  metres: "{{metres}} m",
  jump: {
    standing: "Sin carrerilla",
    "immediate-run": "Con unos pasos de carrerilla",
    "short-run": "Tras una carrera corta",
    up: "Hacia arriba",
  },
  underFire: "Bajo fuego enemigo",
} as const;
