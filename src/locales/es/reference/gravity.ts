export const gravity = {
  "gravity.low": {
    title: "Gravedad baja",
    text: "Las acciones de movimiento bajan un grado. Un arma que hiere por su peso, como todas las pesadas, hace 2 de daño menos, hasta un mínimo de 1, salvo en manos de alguien competente en baja gravedad. El alcance corto pasa a largo, y el largo llega a 60 m.",
    ruling:
      "Los 2 puntos se restan antes de sumar nada y antes de la Armadura. La gravedad cambia el alcance de las armas, no el de las capacidades. El DJ la fija para una escena o para un personaje; el nivel de un PNJ ya cuenta con ella.",
  },
  "gravity.high": {
    title: "Gravedad alta",
    text: "Uno se mueve como por terreno difícil, y los ataques y las acciones físicas suben un grado; ser competente en alta gravedad libra de las dos cosas. El alcance largo se queda en corto y el corto, en inmediato, para todos. Un viaje cunde un tercio.",
    ruling:
      "Una acción de movimiento sufre los dos grados. Es física toda acción de Vigor o de Velocidad, salvo resistir un veneno o una enfermedad. Ser competente no acelera un viaje.",
  },
  "gravity.zero": {
    title: "Gravedad cero",
    text: "Los ataques y las acciones físicas suben un grado para quien no es competente en gravedad cero. Los alcances crecen igual que con gravedad baja.",
  },
  "gravity.push": {
    title: "Impulsarse",
    text: "Sin gravedad solo se avanza dándose impulso en una superficie: una acción de Vigor con tanta dificultad como metros. Sin nada a mano no hay impulso ni ninguna otra acción de movimiento. Quien no acaba contra algo firme sigue flotando la mitad de esa distancia.",
    ruling:
      "Los metros se redondean hacia arriba, y el grado de la gravedad cero también cuenta. La deriva se repite cada asalto, hasta que el personaje se agarra a algo.",
  },
} as const;
