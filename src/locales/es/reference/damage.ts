export const damage = {
  "damage.armor": {
    title: "Armadura",
    supplementary: true,
    text: "La Armadura se resta de cada impacto, después de todo lo que lo aumente, y puede dejarlo en 0. La de una criatura no sirve contra el daño a Velocidad, el daño a Intelecto ni el ambiental, como una caída. Varias fuentes se suman, pero solo se viste una armadura.",
  },
  "damage.pools": {
    title: "Sufrir daño",
    supplementary: true,
    text: "El daño sale de tu Vigor, salvo que nombre otra Reserva. Lo que no quepa ahí pasa a la primera Reserva con puntos, por este orden: Vigor, Velocidad, Intelecto.",
  },
  "damage.track": {
    title: "Estados de daño",
    supplementary: true,
    text: "Un personaje está ileso, lesionado, incapacitado o muerto, y empeora un paso cada vez que se le agota una Reserva. Ciertos daños hacen lo mismo sin tocar las Reservas. Lesionado, paga más por el Esfuerzo y saca menos de las tiradas altas. Incapacitado, sufre todo eso y solo puede arrastrarse una distancia inmediata, y ni eso si no le queda Velocidad.",
    ruling:
      "Un personaje incapacitado aún puede defenderse y recuperarse. Un ajuste o una capacidad también cambian el estado: un paso a peor si dejan una Reserva en 0, y un paso a mejor si la suben desde 0. El daño que deja vacías las tres Reservas mata. Un plazo o una orden permanente, nunca: ese golpe espera al DJ, que lo deja matar o deja al personaje incapacitado.",
  },
  "damage.condition": {
    title: "Aturdimiento y conmoción",
    supplementary: true,
    text: "Un personaje aturdido lo tiene todo 1 grado más difícil. Uno conmocionado pierde su acción, pero se defiende tan bien como siempre. Ambos estados duran un asalto, salvo que el DJ los alargue.",
    ruling:
      "Para un PJ, un asalto de aturdimiento abarca una acción y las defensas hasta las del siguiente turno de los PNJ; esperar no lo consume. Acertar a un PNJ aturdido, o defenderse de él, es 1 grado más fácil. Ambos acaban con el combate, y fuera de él los de un PJ pasan con su siguiente acción, salvo que duren hasta que el DJ los retire.",
  },
  "damage.recovery": {
    title: "Tiradas de recuperación",
    supplementary: true,
    text: "Tira 1d6, suma tu rango y reparte los puntos entre tus Reservas, hasta sus máximos. Tienes cuatro tiradas al día, por orden: llevan una acción, 10 minutos, 1 hora y 10 horas, y tras la última vuelves a empezar. Cada Reserva que subas desde 0 mejora un paso tu estado, aunque con una Reserva a 0 no pasas de lesionado, ni de incapacitado con dos. Con puntos en las tres, puedes cambiar una tirada por un paso.",
    ruling:
      "En un combate solo hay tiempo para la primera tirada. Descansar no mueve el reloj de la partida, que lleva el DJ. Los puntos que no hayas repartido al vencer el plazo van a tus Reservas más bajas.",
  },
  "damage.first-aid": {
    title: "Primeros auxilios",
    supplementary: true,
    text: "Elige una Reserva de tu paciente y cuántos puntos devolverle. Ese número es la dificultad de una acción de Intelecto: para 3 puntos necesitas un 9. Cada paciente puede recibirlos una vez al día.",
    ruling:
      "Lo que cuenta para ese día es el intento, aunque falle. La Reserva no pasa de su máximo. Antes puedes examinar al paciente, sin gastar tu acción, para ver sus Reservas. Puedes atender tus propias heridas.",
  },
} as const;
