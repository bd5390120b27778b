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
      "Un viaje se divide en tramos. Cada uno va al paso del viajero más lento, y solo cuenta lo peor entre terreno y gravedad. Los tramos comparten las jornadas: cada uno gasta de un día la parte que su distancia es de su ritmo diario. Cada jornada completa ocupa 28 horas, y lo que sobra al final se hace por horas, al paso de los tramos en los que cae. Por camino, 40 km son 1 día, 1 hora y 40 minutos; y 90 km, en un tramo o en tres, 2 días, 5 horas y 25 minutos. Nadie parte en pleno combate.",
  },
  "travel.calendar": {
    title: "El calendario",
    text: "El día tiene 28 horas, y 312 días hacen un año.",
    ruling:
      "El DJ pone en hora el reloj de la partida, y lo que lo adelanta se descuenta del tiempo que cada personaje tenga pendiente. Con cada nuevo día se renuevan las tiradas de recuperación y los primeros auxilios.",
  },
} as const;
