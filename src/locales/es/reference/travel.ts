export const travel = {
  "travel.pace": {
    title: "Ritmo de viaje",
    text: "Contando las paradas, por camino se hacen 32 km al día, a 4,8 km/h, y campo a través 20, a algo más de 3 km/h. Con montura, el doble. Cada vehículo tiene su propio ritmo.",
    ruling: "Campo a través se cuentan 3 km/h.",
  },
  "travel.journey": {
    title: "Viajes",
    text: "El terreno y la gravedad alta acortan lo que se recorre en un día.",
    ruling:
      "Un viaje se divide en tramos. Cada uno va al paso del viajero más lento, y solo cuenta lo peor entre terreno y gravedad. Cada jornada completa ocupa un día, y el resto se hace por horas: 40 km de camino son 1 día, 1 hora y 40 minutos.",
  },
  "travel.calendar": {
    title: "El calendario",
    text: "El día tiene 28 horas, y 312 días hacen un año.",
    ruling:
      "El DJ pone en hora el reloj de la partida. Con cada nuevo día se renuevan las tiradas de recuperación y los primeros auxilios.",
  },
} as const;
