export const damage = {
  "damage.track": {
    title: "Estados de daño",
    supplementary: true,
    text: "Un personaje está ileso, lesionado, incapacitado o muerto, y empeora un paso cada vez que se le agota una Reserva. Ciertos daños hacen lo mismo sin tocar las Reservas. Lesionado, paga más por el Esfuerzo y saca menos de las tiradas altas. Incapacitado, sufre todo eso y solo puede arrastrarse una distancia inmediata, y ni eso si no le queda Velocidad.",
    ruling:
      "Un personaje incapacitado aún puede defenderse y recuperarse. Un ajuste o una capacidad también cambian el estado: un paso a peor si dejan una Reserva en 0, y un paso a mejor si la suben desde 0.",
  },
} as const;
