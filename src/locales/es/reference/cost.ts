export const cost = {
  "cost.effort": {
    title: "Lo que cuesta el Esfuerzo",
    text: "Un nivel de Esfuerzo cuesta 3 puntos; dos, 5; tres, 7, y así de 2 en 2. Los puntos salen de la Reserva del atributo de la acción.",
    supplement:
      "Mientras tu personaje esté lesionado, suma 1 punto por nivel. En una acción de Velocidad, suma además por cada nivel el coste de Velocidad de la armadura que lleve puesta.",
  },
  "cost.initial": {
    title: "Coste inicial",
    text: "Hay acciones que desgastan tanto que el DJ cobra puntos solo por intentarlas. Se pagan aparte del Esfuerzo y dejan la dificultad como estaba.",
  },
  "cost.edge": {
    title: "Ventaja",
    text: "Tu Ventaja en un atributo es un descuento sobre lo que pagas de esa Reserva, y puede dejar un coste en 0. Sirve una vez en cada acción y para un único coste: el inicial, el de una capacidad o el del Esfuerzo. Si la mesa activa la regla de la casa edgeOnTotal, se descuenta de la suma de los costes.",
    ruling:
      "La Ventaja va al coste mayor, que es donde más ahorra. Con Ventaja 4, un coste inicial de 2 y un nivel de Esfuerzo (3), pagas 2; con la regla de la casa, 1. Si una tirada gasta de dos Reservas, solo cuenta la Ventaja que más ahorre.",
  },
  "cost.pool": {
    title: "Pagar de una Reserva",
    text: "Cada uno de tus tres atributos tiene una Reserva de puntos, y una acción se paga con la Reserva de su atributo.",
    ruling:
      "No puedes comprometer más de lo que queda en la Reserva: el intento se rechaza, sin dado y sin coste. Sí puedes gastar hasta el último punto, tras un aviso, y la Reserva vacía empeora tu estado al terminar la acción. Una capacidad que uses en una tirada se paga con su propia Reserva, aunque la tirada use otra.",
  },
} as const;
