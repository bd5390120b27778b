export const team = {
  "team.one-at-a-time": {
    title: "Una forma cada vez",
    text: "Hay ocho formas de cooperar, y solo usas una a la vez.",
    ruling:
      "Es una por acción, tanto si das como si recibes; varios ayudantes cuentan como una. Una tirada conjunta se reúne primero: retienes tu dado, dices si repetirás un fallo y tiras cuando se suman los demás. Si no queda nadie que pueda sumarse, o vence el plazo, se tira sin el bonificador. Si ya no puede hacerse, recuperas tu acción.",
  },
  "team.help": {
    title: "Ayudar",
    text: "Si eres competente o tienes especialidad en una acción, y se te da mejor que a quien la intenta, tu ayuda la reduce 1 grado. Si no, suma +1 a su dado. Con una incapacidad en ella no sirves de ayuda.",
    ruling:
      "Ayudar gasta tu acción. El grado no es un recurso y cuenta una sola vez; cada ayudante más suma +1. La ayuda se puede pedir, o dar por adelantado. Solo cuenta para la acción que nombra, y nunca para una defensa; si la nombra con otras palabras, la marca quien tira. En combate se conserva durante el asalto siguiente.",
  },
  "team.complement": {
    title: "Acciones complementarias",
    text: "Cuando un aliado respalda tu acción con otra distinta que domina, cada cual suma +2 a su dado. Vale dentro y fuera del combate.",
    ruling:
      "Quien empieza retiene la tirada. Quien se suma lo hace con una tirada propia, en la que debe ser competente o tener especialidad. Cualquiera de las dos puede ser una propuesta, y entonces los dados esperan a que el DJ la valore; si para entonces no queda con quién tirar, se tira a solas.",
  },
  "team.distract": {
    title: "Distraer",
    text: "Dedica tu turno a entretener a un rival y, durante un asalto, sus ataques tienen 1 grado en contra. Más distracciones no añaden nada.",
    ruling:
      "No exige tirada, y reduce las defensas contra el siguiente turno de ese rival. Los ataques que ya hubiera declarado se quedan como estaban.",
  },
  "team.draw": {
    title: "Llamar la atención",
    text: "Puedes hacer que un rival vuelva contra ti el ataque que destinaba a un aliado. Casi todos pican sin tirada. Uno listo o resuelto exige una acción de Intelecto, y superarla deja tus defensas con 1 grado en contra. Si lo intentan dos a la vez, no lo logra ninguno.",
    ruling:
      "No gasta tu acción, y puede hacerse hasta que el aliado tire. El grado en contra dura hasta el siguiente turno de los PNJ. Atraer un ataque ya atraído lo devuelve definitivamente a su primer blanco. Un ataque por sorpresa no sorprende a quien lo atrae. Con conmoción no puedes hacerlo.",
  },
  "team.interpose": {
    title: "Interponerse",
    text: "A costa de tu acción, encajas el golpe que iba para un aliado que tienes al lado. No te defiendes, y hace 1 punto más de daño. Puedes hacerlo una vez por turno.",
    ruling:
      "Es una vez entre dos turnos de los PNJ, con tu acción sin gastar y antes de que el aliado tire. Estás a su lado si ambos estáis a la misma distancia del atacante. Si quieren hacerlo dos, lo hace el primero y el otro conserva su acción.",
  },
  "team.gang-up": {
    title: "Atacar en grupo",
    text: "Cuando al menos tres personajes van a por el mismo rival, cada uno suma +1 a su ataque.",
    ruling:
      "Los ataques deben caer entre los mismos dos turnos de los PNJ. El tercer atacante y los siguientes reciben el bonificador sin pedirlo; los dos primeros, solo si retuvieron sus dados para ello.",
  },
  "team.pincer": {
    title: "Pinza",
    text: "Un personaje golpea a un rival de cerca mientras otro le dispara. Si ambos ataques lo hieren, su siguiente acción tiene 1 grado en contra.",
    ruling: "Uno retiene el ataque y el otro se suma. Un impacto que la Armadura detiene por completo no hiere.",
  },
  "team.covering-fire": {
    title: "Disparo de contención",
    text: "Con un arma o una capacidad a distancia puedes disparar para amedrentar a un rival. Tira el ataque como siempre: un éxito no hace daño, pero pone 1 grado en contra de su siguiente ataque.",
    ruling: "Se declara antes del dado.",
  },
} as const;
