export const fight = {
  "fight.initiative": {
    title: "Iniciativa",
    supplementary: true,
    text: "Al estallar un combate, haz una acción de Velocidad contra el nivel más alto de los rivales. Si la superas, actúas antes que ellos. A partir de ahí tienes una acción por asalto.",
    ruling:
      "La iniciativa solo decide quién actúa antes del primer turno de los PNJ. Después, todo el grupo actúa entre un turno de los PNJ y el siguiente, en cualquier orden. Respondes a los ataques que recibes antes de usar tu acción.",
  },
  "fight.attack": {
    title: "Atacar",
    text: "Para acertar a un rival intentas una acción cuya dificultad es su nivel.",
    supplement:
      "Cuerpo a cuerpo usas Vigor o Velocidad, a tu gusto; un arma a distancia usa Velocidad, y una capacidad, su propia Reserva. Un arma ligera hace 2 de daño y reduce el ataque 1 grado, una media hace 4 y una pesada, 6. No tener práctica con el arma lo incrementa 1 grado.",
    ruling:
      "Las manos desnudas cuentan como arma ligera. Tu tarjeta muestra el daño antes de la Armadura del rival. Si un impacto tuyo aún espera una repetición o una elección, resuélvela antes de intentar nada más contra el mismo rival.",
  },
  "fight.effort-damage": {
    title: "Esfuerzo para dañar",
    supplementary: true,
    text: "En un ataque, cada nivel de Esfuerzo compra un grado menos de dificultad o 3 puntos más de daño. Puedes combinar ambos usos: los niveles cuentan para un mismo límite y se pagan juntos.",
    ruling: "Un ataque que no hace daño tampoco puede comprarlo.",
  },
  "fight.range": {
    title: "Distancia y alcance",
    supplementary: true,
    text: "Un rival está a distancia inmediata (3 m), corta (15 m), larga (30 m) o más allá. No puedes atacar al que quede más lejos de lo que alcanza tu arma.",
    ruling:
      "No hay mapa. Cada rival tiene una distancia al grupo, y el DJ puede darte una propia o dispensarte del alcance una vez. Con tu acción te acercas o te alejas un tramo de un rival, y con él de todos los que estén a esa misma distancia. Fuera de un combate nadie mide.",
  },
  "fight.situation": {
    title: "La situación",
    supplementary: true,
    text: "Cada situación de la tabla incrementa (+) o reduce (−) unos grados la dificultad de un ataque, y todas se suman. Atacar en la oscuridad o a un blanco invisible es hacerlo a ciegas, y un atacante zarandeado cuenta como en movimiento.",
    ruling:
      "Quien ataca marca lo que corresponda, cada vez. En el ataque de un PNJ, los grados caen al revés sobre tu defensa.",
  },
  "fight.npc": {
    title: "Los PNJ en combate",
    supplementary: true,
    text: "Salvo que el DJ le dé otras cifras, un PNJ tiene 3 puntos de salud por nivel, hace tanto daño como su nivel y carece de Armadura. Puede contar como de otro nivel para ciertas acciones. Con 0 de salud, cae. Los PNJ no tiran dados: entre dos gana el de mayor nivel, y el DJ deshace los empates.",
    ruling:
      "Solo ves su nivel y su salud cuando el DJ los revela, y su daño cuando un golpe acierta. Lo conoces tal como lo viste por última vez: lo que le pase en una escena en la que no estás no se muestra. Frente a otro PNJ, cada grado en su contra cuenta como un nivel menos, y solo hace daño el que ataca.",
  },
  "fight.companion": {
    title: "Compañeros",
    supplementary: true,
    text: "Un compañero tiene nivel, salud, daño y Armadura, como cualquier PNJ, pero habla y tira por él un jugador. Puede ayudar, y con 0 de salud cae.",
    ruling:
      "Tiene una acción por ronda, cuando la tiene su personaje, con quien entra en el combate y escapa de él. Cada nivel por encima de 2 facilita un grado sus acciones, ataques y defensas; el nivel 1 los dificulta uno. No tiene Esfuerzo, PX ni resultados especiales. Su ayuda da +1 al dado. Alcanza a distancia inmediata, o larga si tiene un ataque a distancia.",
  },
  "fight.area": {
    title: "Ataques de área",
    text: "Tu ataque de área usa un solo dado, que acierta a cada rival cuyo número objetivo alcance. Cuando el área cae sobre varios PJ, cada cual tira su defensa. Algunos de estos ataques tienen un daño mínimo que no evitan ni un fallo ni una buena defensa.",
    supplement:
      "Aquí un nivel de Esfuerzo para dañar suma 2, no 3, y entonces los rivales a los que no aciertes sufren al menos 1.",
    ruling:
      "Solo se omite el dado si el ataque es rutinario contra todos o imposible contra todos; aun imposible, hace su daño mínimo. La Armadura cuenta como siempre, y fallar contra cualquiera permite repetir. Ante un ataque de área no cabe llamar la atención ni interponerse, y no sirve para atacar en grupo, hacer una pinza ni contener. El tuyo solo se dirige contra PNJ: si alcanza a otro PJ, el DJ hace que un objeto le lance un ataque de área, y se defiende contra el nivel de ese objeto.",
  },
  "fight.object": {
    title: "Atacar objetos",
    text: "Romper algo a golpes es una acción de Vigor contra su nivel, y hacen falta 3 puntos de daño por nivel para destruirlo. La piedra y similares tienen Armadura 1; el metal, 2; el diamante o una aleación avanzada, 3.",
    ruling: "La Armadura de un objeto cuenta contra toda clase de daño, incluso las que no detiene la de una criatura.",
  },
  "fight.ability": {
    title: "Capacidades sobre quien se resiste",
    text: "Siempre que dirijas una capacidad, un dispositivo o un artefacto a alguien que no lo quiere, tienes que acertar como con cualquier ataque, haga daño o no.",
    supplement:
      "Entre dos PJ tiran ambos, cada grado a favor vale +3 y cada grado en contra −3, y gana el total más alto.",
    ruling:
      "Quien ataca tira primero, siempre puede repetir y falla sin más con un total por debajo de 0. Quien se defiende gana los empates, y tira Intelecto ante un daño a la mente, el atributo de la capacidad si no hace daño, y Velocidad en otro caso.",
  },
  "fight.guard": {
    title: "En guardia",
    text: "Si renuncias a atacar y dedicas tu acción a la guardia, todas tus defensas se reducen 1 grado.",
    ruling:
      "La guardia dura hasta que vuelvas a usar una acción, e interponerse lo es. Es lo que haces cuando vence el plazo y no has dejado otra orden.",
  },
  "fight.intercept": {
    title: "Interceptar",
    text: "En guardia puedes cortarle el paso al PNJ que intente colarse o hacer lo que quieres impedir. Tira Velocidad contra su nivel, con 1 grado menos. Si lo consigues, se queda sin turno.",
    ruling:
      "El DJ dice a qué PNJ puedes interceptar. Todo lo que iba a hacer espera tu respuesta, mientras los demás siguen adelante. No gasta tu acción, pero con conmoción no puedes hacerlo.",
  },
  "fight.wait": {
    title: "Esperar",
    text: "Puedes reservar tu acción para algo que prevés. Cuando ocurre, te adelantas, salvo que el DJ no vea cómo podrías.",
    ruling:
      "El DJ la dispara antes de escribir lo que hace el PNJ. Un ataque que dejaste preparado se tira en ese momento, y alcanza al rival aunque aún esté por acercarse; si no lo dejaste, recibes una acción. La espera acaba con tu siguiente acción, y no se dispara mientras sufras conmoción.",
  },
  "fight.chase": {
    title: "Persecuciones",
    text: "Dar caza a un PNJ y escapar de él son la misma acción: Velocidad contra su nivel.",
    ruling:
      "En combate gasta tu acción. El rival al que alcanzas queda a distancia inmediata de ti, y vuelve al combate si había huido. Si escapas de uno que sigue luchando, sales del combate.",
  },
} as const;
