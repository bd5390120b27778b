export const task = {
  "task.declare": {
    title: "Intentar una acción",
    text: "Tú describes lo que hace tu personaje y el DJ lo valora. Si no puede salir mal, ocurre sin más. Si puede, el DJ elige de qué atributo depende (Vigor, Velocidad o Intelecto) y le pone una dificultad entre 1 y 10. Una dificultad calculada por otra regla puede pasar de 10.",
    ruling:
      "Si propones una acción con Esfuerzo y el DJ la declara rutinaria de entrada, ese Esfuerzo no se gasta. En un combate, proponer gasta tu acción; la recuperas en ese mismo asalto si la propuesta se retira o se rechaza, o si vuelve a ti y la dejas pasar.",
  },
  "task.level": {
    title: "Niveles",
    text: "Cada PNJ y cada objeto lleva un número, su nivel. Todo lo que intentes contra él parte de ese número, salvo que el DJ decida otra cosa: engañar a un guardia de nivel 4 es una acción de dificultad 4.",
  },
  "task.target": {
    title: "Número objetivo",
    text: "Una vez contado todo lo que la reduce o la incrementa, multiplica la dificultad por 3. Tira un dado de veinte caras (un d20) y suma tu bonificador, si lo tienes: con ese número o más, lo consigues. A dificultad 4 necesitas un 12.",
  },
  "task.hint": {
    title: "Dificultades ocultas y pistas",
    text: "No siempre sabrás qué número necesitas. El DJ puede guardárselo y, si quiere, decirte solo que la acción parece fácil, normal, difícil o imposible. La palabra la elige a su criterio.",
    ruling:
      "El DJ también puede sellar una acción, por ejemplo un registro: ves tu dado, pero todavía no el resultado. Una acción sellada siempre se tira y se paga, aunque fuera a ser rutinaria o imposible. Su dado conserva los resultados especiales sea cual sea el desenlace oculto: la intromisión del 1, el efecto del 19, y el efecto y la devolución del 20.",
  },
  "task.skill": {
    title: "Habilidades",
    text: "Una habilidad que venga al caso baja la dificultad: 1 grado si eres competente, 2 si la tienes especializada. Por muchas que vengan al caso, entre todas dan 2 grados como máximo.",
    supplement:
      "Una incapacidad es lo contrario de ser competente. Sube la dificultad 1 grado, así que con una de cada te quedas como estabas.",
    ruling:
      "Primero se suman habilidades e incapacidades, y el tope de 2 se aplica a la suma. Con una habilidad especializada, otra competente y una incapacidad, sigues reduciendo 2 grados.",
  },
  "task.asset": {
    title: "Recursos",
    text: "Una cuerda, un buen mapa, el amparo de la niebla: lo que te facilita de verdad las cosas es un recurso, y quita 1 grado a la dificultad. Por uno extraordinario el DJ puede conceder 2.",
    supplement: "Entre todos tus recursos no quitan más de 2 grados.",
  },
  "task.effort": {
    title: "Esfuerzo",
    text: "Puedes emplearte a fondo: pagas puntos de la Reserva de la acción y cada nivel de Esfuerzo quita 1 grado a la dificultad. Se elige antes de tirar. El valor de Esfuerzo de tu ficha dice cuántos niveles caben en una misma acción.",
    supplement:
      "En un ataque, un nivel puede comprar 3 puntos más de daño en vez de un grado. Los niveles de ambas clases cuentan para el mismo límite y se pagan juntos.",
  },
  "task.circumstance": {
    title: "Circunstancias",
    text: "Una capacidad, una pieza de equipo o la propia situación pueden bajar o subir la dificultad. Esos grados no consumen el tope de las habilidades ni el de los recursos. Como todo modificador, valen para este intento y no pasan al siguiente.",
  },
  "task.routine": {
    title: "Acciones rutinarias",
    text: "Si dejas la dificultad en 0, lo consigues sin tirar. Al no haber dado, tampoco hay intromisión por un 1, ni efecto, ni devolución.",
    supplement: "Pagas igualmente lo que cueste la acción, incluido el Esfuerzo que la volvió rutinaria.",
  },
  "task.impossible": {
    title: "Acciones imposibles",
    text: "Cuando el número objetivo pasa de 20 más tu bonificador, ninguna cara del dado llega y no tiras. Sin bonificador, eso ocurre con una dificultad final de 7 o más, así que busca antes cómo reducirla.",
    ruling: "Un intento así no cuesta puntos. Sí consume tu acción, y cuenta como fallo si vuelves a probar.",
  },
  "task.retry": {
    title: "Reintentar",
    text: "Tras un fallo puedes probar otra vez si pones al menos un nivel de Esfuerzo, que reduce la dificultad como siempre. El nuevo intento es otra acción y dura lo mismo que el primero. Hay ocasiones que no se repiten, y el DJ te lo dirá. Volver a atacar o a defenderte, o lo que el DJ trate igual, es una acción nueva y no exige Esfuerzo.",
  },
} as const;
