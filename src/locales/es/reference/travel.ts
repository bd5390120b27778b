export const travel = {
  "travel.calendar": {
    title: "El calendario",
    text: "El día tiene 28 horas, y 312 días hacen un año.",
    ruling:
      "El DJ pone en hora el reloj de la partida. Con cada nuevo día se renuevan las tiradas de recuperación y los primeros auxilios.",
  },
} as const;
