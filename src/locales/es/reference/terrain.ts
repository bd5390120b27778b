export const terrain = {
  "terrain.rough": {
    title: "Terreno irregular",
    text: "Piedras sueltas, suelo inseguro, escaleras o un paso estrecho. Las acciones de movimiento suben un grado. En un asalto se avanza lo de siempre; en un viaje, la mitad.",
    ruling:
      "Son acciones de movimiento el movimiento largo, saltar, trepar, ir con sigilo, las persecuciones y las que diga el DJ. El mal terreno las incrementa una sola vez, por muchas causas que tenga.",
  },
  "terrain.difficult": {
    title: "Terreno difícil",
    text: "Agua por la cintura, una cuesta fuerte, una cornisa, hielo, nieve honda o un hueco por el que hay que arrastrarse. Las acciones de movimiento suben un grado, un asalto cunde la mitad y un viaje, un tercio.",
  },
  "terrain.water": {
    title: "Agua",
    text: "Con el agua al cuello o por encima, las acciones de movimiento suben un grado y se avanza un cuarto de lo normal, en un asalto o en un viaje. Quien es competente en natación avanza la mitad.",
  },
  "terrain.move": {
    title: "Moverse",
    supplementary: true,
    text: "Unos pasos van incluidos en cualquier acción. Un movimiento corto gasta la acción, y uno largo es una acción de Velocidad de dificultad 4.",
    ruling:
      "En combate, cada 15 m recorridos acercan o alejan un tramo de distancia a un oponente y a los que están con él. Lo que no llega a un tramo cuenta para el siguiente movimiento en el mismo sentido.",
  },
} as const;
