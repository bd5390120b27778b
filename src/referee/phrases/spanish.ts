import type { Source } from "./phrasebook.ts";

const ITEM = "(?:cypher|cifra|dispositivo|artefacto)";
const LEVEL = `nivel (?:del?|de el|de la|de este) ${ITEM}`;
const NO_SUM = "(?! ?(?:\\+|mas|menos|x ))";
const SCALED = `igual(?:es)? (?:al (?:doble del )?${LEVEL}|a tu rango)${NO_SUM}`;
const AS_MUCH = `como (?:el (?:doble del )?${LEVEL}|su nivel|tu rango)${NO_SUM}`;
const HEALS = "(?:restaura|restablece|recupera|cura)s?";
const MORE = "(?:adicional(?:es)?|extra|mas|menos)";
const OWNER = "(?:(?:cada un[oa] de )?(?:[ts]us?|las?) )?";
const USER = "(?: maxima)?(?: del \\w+)?";
const STEPS = "(?: (?:en |con )?# (?:grados?|pasos?)(?: adicional(?:es)?)?)?";
const UNIT = "(?:ronda|asalto|minuto|hora|dia)s?";
const NEXT = "(?:siguientes?|proxim[oa]s?)";
const DOES = "(?:inflig(?:es?|en|ir|iendo)(?:les?)?|inflija|caus(?:as?|ando)|anades?)";
const HARM = "de dano(?: (?:de|por|al?) \\w+| ambiental)?";
const ROLLS = "(?:(?:tareas?|tiradas?|accion(?:es)?) de )?";
const several = (noun: string): string =>
  `${noun}s? de %(?:(?:,| y| e)(?: a)? ${OWNER}(?:${noun} )?(?:de )?%){0,2}${USER}`;

export const SPANISH: Source = {
  numbers: {
    ...{ un: 1, una: 1, uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9 },
    ...{ diez: 10, doce: 12, veinte: 20, veinticuatro: 24, veintiocho: 28, treinta: 30 },
  },
  points: `puntos?(?: ${MORE})?`,
  does: {
    heal: `${HEALS} (?:@|un numero de puntos ${SCALED}) (?:a|en|de) (?:${OWNER}reserva de %|(?:una|cualquier)(?: de tus)? reservas?)(?! o )|${HEALS} (?:@ de %(?!,| [yeo] )|un numero de puntos de % ${SCALED}|tantos puntos de % ${AS_MUCH})`,
    recovery: `(?:(?:suma|anade|resta)[sn]? @|[-+]\\d) (?:a|en|de) (?:todas )?${OWNER}tiradas de recuperacion`,
    lighten: "reduces? el coste de (?:esfuerzo de )?velocidad por llevar armadura en #",
    armor: `(?:\\+\\d{1,2}(?: adicional| especial)?(?: al?| de| en)?(?: la| tu)?|(?<=(?:ganas?|tienes|proporciona|otorga) )@ de) armadura(?: adicional)?|armadura adicional de \\+\\d|armadura(?: contra (?:el )?dano (?:de|por|del) \\w+)? ${SCALED}`,
    pool: `@ (?:para|a) repartir entre tus reservas(?: de (?:atributo|% y %))?|@ (?:a|en) ${OWNER}(?:${several("reserva")}|tres reservas(?: de atributo)?)|aumenta (?:\\w+mente )?${OWNER}${several("reserva")} en #|${several("reserva")} aumentan? en #`,
    edge: `@ (?:al?|en|de) ${OWNER}${several("ventaja")}|aumenta ${OWNER}${several("ventaja")} en #|${several("ventaja")} aumentan? en #|elige una de tus ventajas(?: de atributo)? que sea 0`,
    damage: `(?<!su arma \\w+ )(?:${DOES}|mas|y) (?:# puntos? ${MORE} ${HARM}|@ ${HARM} ${MORE}|\\+\\d(?: puntos?)? (?:de|al) dano|(?:un )?dano adicional ${SCALED})|\\+\\d al dano`,
    attack: `(?:${DOES}|reciben?|recibiendo|sufriendo|sufren?) (?:un minimo de )?(?:(?!\\+|\\w+ puntos? ${MORE})@ ${HARM}(?! ${MORE})|(?:un )?dano(?: (?:de|por) \\w+| ambiental)? ${SCALED}|tanto dano ${AS_MUCH})`,
    skill:
      "(?:(?:eres|es|estas?|te haces|te vuelves|se vuelve|te conviertes en)(?: tambien)? |^)(?:competente|especialista|(?:entrenad|especializad)[oa]) (?:en|con)|te especializas en|tienes? (?:practica|(?:una )?(?:incapacidad|incompetencia|inhabilidad)) (?:en|con|para)",
    asset: "(?:# |^)(?:recursos?|bazas?)(?: adicional(?:es)?)?",
    effort: "# nivel(?:es)?(?: adicional)? (?:de esfuerzo (?:gratuitos?|gratis)|gratuitos? de esfuerzo)",
    eased: `(?:se (?:alivia|facilita|obstaculiza)n?|(?:se ven?|son|es|estan?|quedan?) (?:alivia|facilita|obstaculiza|dificulta)d[oa]s?)${STEPS}`,
    eases: `(?:(?:alivia|facilita)(?:ndo|n|s)?|obstaculiza)${STEPS}(?= )`,
    condition: "aturde|aturdiendol[oa]|queda aturdid[oa]",
    action: "realizar una accion (?:inmediata )?(?:adicional|extra)",
    companion:
      "(?<=(?:ganas|obtienes) )una? (?:seguidor|companero|criatura de compania) de nivel #|de nivel #(?= (?:que )?te acompana\\b)",
  },
  stats: { might: "vigor", speed: "velocidad", intellect: "intelecto" },
  ranges: {
    long: "(?:larg[oa]|gran) (?:alcance|distancia)|(?:alcance|distancia) (?:muy )?larg[oa]|alcance de [69]0 m",
    short: "cort[oa] (?:alcance|distancia)|(?:alcance|distancia) cort[oa]",
    immediate: "(?:alcance|distancia) inmediat[oa]|to(?:cas?|ques?)|mele|cuerpo a cuerpo",
  },
  weights: { light: "ligeras?", medium: "medi(?:an)?as?", heavy: "pesadas?" },
  units: {
    rest: "resto",
    rounds: "rondas?|asaltos?|turno",
    minutes: "minutos?",
    hours: "horas?",
    days: "dias?",
    ended: "desees|quieras",
  },
  who: {
    self: "tus?|te|ti|ganas|obtienes|tienes|eres|puedes|anades|infliges|\\w+ndote|usuario|portador",
    allies: "aliados",
    target: "(?:el|es[ea]|una?|la) (?:objetivo|criatura|personaje)",
    friend:
      "aliadas|aliad[oa]|amigos?|companeros?|seguidor(?:es)?|duplicados?|montura|pnjs?|tu [yo]|ambos|todos ustedes",
    other:
      "objetivos|un objetivo|criaturas?|personajes?|enemigos?|oponentes?|cualquiera|quien(?:es)?|un objeto|victima",
    third: "que este (?=\\w+e)|sus?|les?|ella|ganan?|obtienen?|tienen?",
  },
  rolls: {
    any: "^(?:tareas?|accion(?:es)?|tiradas?)$",
    same: "^(?:la|es[at]a?s?|dichas?) (?:tarea|tirada|habilidad)$|^(?:es[at]a?s|dichas) (?:tareas|habilidades)$",
    sameAttack: "^(?:realizar )?(?:el|este|ese|tu|cada) ataque$|^(?:la|tu) tirada de ataque$",
    attack: `^(?:realizar )?${ROLLS}(?:ataques?|atacar|(?:ataques (?:con|de) )?armas?)(?: (?:mele|cuerpo a cuerpo|a distancia|ligeras?|medi(?:an)?as?|pesadas?|basad[oa]s en %))?$|^(?:a distancia|medi(?:an)?as|pesadas)$`,
    defence: `^${ROLLS}defensas?(?: (?:por|de) %)?$`,
    initiative: `^${ROLLS}iniciativa$`,
    stat: `^${ROLLS}(?:(?:tareas|acciones) )?(?:basadas en )?%$`,
  },
  words: {
    level: `${LEVEL}|como su nivel`,
    tier: "tu rango",
    twice: "doble",
    less: "menos|obstaculiz\\w+|dificultad[oa]s?|resta[sn]?|incapacidad|incompetencia|inhabilidad|(?<!\\w)-\\d",
    every: "tres reservas",
    duration:
      `(?:durante|duran?|por(?= #)|en(?= l[oa]s ${NEXT} #)) (?:(?:hasta|un maximo de|aproximadamente|el|la|l[oa]s|${NEXT}) ){0,3}(?:(?:# )?${UNIT}(?: ${NEXT})?(?: por (?:cada )?${LEVEL}| por uso)?|un numero de ${UNIT} ${SCALED})|` +
      `(?<=(?:vuelve[sn]?|recupera|termina) [a-z ]{0,30})(?:despues de|tras|al cabo de) # ${UNIT}|(?:hasta (?:el final de )?|termina al final de )(?:tu|la) ${NEXT} (?:turno|ronda)|en su ${NEXT} turno|(?:dura|durante) (?:todo el tiempo|tanto(?: tiempo)?) (?:que|como) (?:desees|quieras)|durante el resto de(?:l| ese) dia`,
    someTime: "hasta que|duran?|durante|semanas?|mes(?:es)?|para iniciar|mantengas",
    next: `${NEXT}(?! ronda| turno| hora)|una tirada de ataque`,
    eachRound: "(?:cada|por) (?:ronda|asalto)",
    persists: "duran?|vuelve[sn]?|recupera|termina",
    daily: "cada (?:dia|manana)",
    scaled: SCALED,
    steps: "en # (?:grados?|pasos?)",
    figure: "^(?:o )?(?:en |anade )?\\+?\\d(?: a la armadura| puntos?)?$",
    rider: `(?:si (?:el |la )?(?:${ITEM} es de nivel|${LEVEL} es(?: de)?)|para (?:${ITEM}s de nivel|${LEVEL})) \\d{1,2} (?:o )?[oy] superior`,
    heading: "^(?:nivel|aspecto|forma|agotamiento):",
    action: "^(?:(?:capacitador|facilitador|habilitador)[^;]*; )?(?:accion|# \\w+ para (?:iniciar|completar|preparar))",
    initiates: "accion para iniciar|tiempo que desees",
    activated: "activ(?:a|ar|arse|arl[oa]|ad[oa])|una accion",
    opener:
      "^(?:efecto:|ademas,|adicionalmente,|asimismo,|tambien|por ultimo,|sin embargo,|como resultado,|pero|y|gracias a [^,]+,)",
    follows:
      "^(?:(?:cuando|si) lo haces|al hacerlo|en (?:es[et]e?|estos) casos?|con un golpe exitoso|si (?:tienes exito|aciertas|(?:el|tu|este) ataque (?:tiene exito|impacta|acierta))|durante es[et]e? tiempo|en esta forma(?: \\w+){0,2}),",
    condition:
      "^(?:con (?!una? |tus? |el |la |est[ea] )(?=\\w+ \\w+,)|como parte de(?= (?:hacer |realizar )?un ataque con)|cuando|si|mientras|siempre que|cada vez que|despues de|tras|una vez|en (?:una|cualquier) \\w+ en (?:la )?que)",
    depends: "^cuando (?:usas|utilizas|estes usando) (?!una? |esta |esfuerzo|la fuerza|tu accion)",
    also: "(?:y|e|pero) (?:l[oae] )?(?!tod[oa]s)\\w{3,}(?:[ae]s?|ndo) (?:al?|el|la|que|una?)",
    given:
      "^(?:cuando lo (?:desees|deseas|ordenas)|cuando se (?:activa|usa|lleva)|una vez activad[oa]|cuando (?:usas|activas) esta capacidad|(?:tras|despues de) (?:comer|beber).*|si el ataque es (?:fisico|mental)|cuando (?:golpeas|atacas)(?: con un ataque mele o a distancia)?)$",
    while: "^mientras (?:.* activ[oa]$|dure|(?:estes|estas?) (?:asi|en est[ea])|tengas este)|^mientras(?= )",
    subject:
      ", (?=(?:tus?|te|les?|sus?|el|las?|los|est[ea]|es[ea]|todas|cualquier|ambos|se|tambien|eres|es|ganas?|obtienes?|tienes?|puedes?|infliges?|anades?)\\b)",
    clause:
      "[;:]|,? (?:y|e|pero|o)(?= (?:te|se|si|cuando|no(?! llevas)|l[oa]s usas|el (?:objetivo|enemigo|usuario)|eres|es|tambien|(?:puede|tiene|permite|inflige|gana|obtiene|otorga|proporciona|provee|concede|restaura|hace|aturde|desarma|sufre|lanza)[sn]?)\\b)|" +
      ", (?:[yeo]|pero)(?= (?!solo))|, (?:lo que|pero(?! solo)|permitiendo\\w*|aunque|durante (?:el|l[oa]s?) cual(?:es)?|como|ya que|conoces?|sabes|etc)|,? (?:incluyendo|incluid[oa]s|incluso|independientemente|porque|mas alla|de (?:modo|forma) que|de lo normal|especificamente|solamente$|sin gastar|hasta que|con un golpe exitoso|al objetivo$|antes del final|que (?:este )?(?:intent[ae]s?|realices?)$)",
    unless:
      "(?:pero )?(?:solo )?(?:mientras|cuando|siempre que|(?<!saber |ver )si|a menos que|excepto|al usar|bajo el agua)",
    or: "^,? ?[ou]",
    even: "incluso (?:cuando|si|mientras)|cuando lo desees|excepto cuando",
    supposing: "(?<!como )si(?! tienes exito| es golpeado| aciertas)",
    narrowing:
      "contra|con(?! armas (?:mele|a distancia|ligeras|medias|pesadas))|usando|realizad[oa]s|que|para(?= resistir| evitar)",
    lead: "^(?:al?|en|para|con|por)(?= )",
    filler:
      "^(?:(?:en|realizar(?= tareas)|a(?! distancia)|de|por|para|siguiente|proxim[oa]|habilidad de|tod[oa]s?|cualquier|tipo de|[ts]us?|l[oa]s?|el|una?|(?:tareas?|acciones|tiradas|habilidades) (?:relacionadas? con|que impli(?:quen?|can)|asociadas a|para|de)) )+| (?:del (?:usuario|portador)|solamente|que (?:este )?(?:intentes?|realices?))$",
    and: "y|e|o|u|asi como",
    taskWord:
      "^(?:(?:en|de|por|a|la|el|las|tareas) ){0,3}(?:manejo|\\w+(?:[aei]r(?:se)?|cion|sion|miento)|sigilo|engano|disfraz|salto|rastreo|escalada|iniciativa|ataques?|defensas?|distancia|medias|pesadas|%)",
    verb: "^\\w+[aei]r(?:se)?",
    roll: "(?:tarea|tirada|ataque|intento|defensa)s?|(?:inter)?accion(?:es)?",
    notRolls:
      "^(?!(?:[ts]us?|l[oa]s?|el|tod[oa]s|cualquier|cada|es[et]e? ataque|tareas) )|^[^,]+, (?:las?|cualquier|todas|tus?) |(?<!tus )ataques (?:en )?contra|ataques al|intentos de (?:afectar|atacar|golpear|detectar)|tipo (?:\\w+ )?de tarea",
    gains: "(?:gana|obtiene|tiene)n?$",
    against: "contra",
    everything: "^contra tod[oa]s l[oa]s (?:ataques|formas de dano)$",
    vague:
      "^(?:primer[oa]?|segund[oa]|una de|tanto si|vez|ell[oa]s?|es[et]?[aeo]s?|# (?:tarea|habilidad)(?:e?s)?|mism[oa]s?)|(?:competente|especialista) en",
    relative: "que|si|quien",
    aside: "funciona como la capacidad|capacidades (?:de tipo )?que|tu capacidad (?:\\w+ ){1,5}(?:funciona|ahora)",
    remark:
      "^(?:asi,|como resultado, alivias|a veces, esto|si (?:tambien|ya) (?:tienes|eres)|si eliges una tarea)|es un pnj|cuando (?:el efecto termina|termina el efecto)|^alternativamente, (?!atacas)",
    table:
      "(?:un[oa]|algun[oa]s?) de l[oa]s (?:siguientes (?!tarea|habilidad|area|tipo)\\w+|# (?:beneficios|efectos))|(?:incluyen(?:do)?|son) l[oa]s siguientes|tiene # (?:habilidades|capacidades|poderes|funciones|usos)|^\\d+(?:-\\d+)? \\+\\d|^\\+\\d a la armadura, \\+",
    row: "^\\d+-\\d+|tira (?:un |1)d\\d+",
    example: "^por ejemplo",
    pointsBack: "\\w{2,}(?:[aei]r|ndo)l[oae]s?|ell[oa]s?|es[oa]s|dich[oa]s?|tales|# tipos? de",
    several: "area|objetivos|criaturas|enemigos|cada (?:objetivo|criatura|enemigo)|cono|linea",
    unusual: "muy larg[oa]|ademas de(?:l| cualquier) dano|(?:cada|por) (?:ronda|asalto)|para iniciar(?:l[oa])?",
    statAttack: "accion de %|ataque (?:de|basado en) %",
    limited: "una (?:sola )?vez (?:al|por|cada|entre)|no puedes volver a|de nuevo hasta",
    proviso:
      "(?:termina|finaliza|acaba) (?:antes |inmediatamente )?(?:si|cuando|en cuanto)|o hasta que|no puedes? (?:usar (?:los )?puntos|llevarse)|pierdes|consecutiv[oa]s|antes del final|momento entre|se agota tras|hasta (?:a )?# (?:objetivos|criaturas|enemigos)|(?:tarea|tirada) (?:de % )?de dificultad \\d+|# \\w+ al dia|" +
      "pero no puede[sn]? (?:usar|mover|hablar|atacar)\\w*|(?:criaturas|seres|objetivos) viv[oa]s (?:\\w+ ){0,4}(?:reciben|sufren)|solo (?:afecta|dana|funciona)n?|no (?:afecta|dana)n? a|(?<!sin |ninguna )penali(?:dad|zacion) de|# (?:usos|dosis|cargas)|solo puedes? (?:tener|usar|afectar)",
    restricts:
      "durante al menos|relacionadas con [st]u|a nivel de (?:cypher|artefacto)|cuando lo hacen|ademas del? # de armadura|categoria de (?:coste|precio)|de un tipo (?:especifico|concreto|determinado)|(?:tiradas|tareas) (?:apropiadas|adecuadas|pertinentes)",
    forOthers:
      "(?<!debilidades )de (?:es[ea]|una?|tus?|todas las) (?:criatura|aliado|amigo|personaje)s?|(?:a|para) (?:una?|es[ea]s?|tus) (?:criatura|aliado|personaje|amigo)s?",
    either: "o ?$",
    thatKind: "es[ea] (?:tipo|ataque|arma|habilidad|area|campo)",
    otherwise: "en (?:su )?lugar|en vez de|alternativamente|o bien|puedes? elegir|uno de los siguientes \\w+:",
    not: "no|nunca|ni|sin|ningun[oa]?|pierdes?",
    effort: "esfuerzo|cada nivel",
    choice:
      "elige|elijas|(?:a|de) tu eleccion|de l[oa]s siguientes|^# de$|^(?:dos|tres) (?:habilidades|areas|campos)|^una? (?:habilidad|area|campo) (?:de conocimiento|en)",
    creates: "invocas?|(?:creas|llamas a|animas) una?(?! barrera)|anima|duplicados?",
    divides: "repartir",
    random: "al azar|aleatori[oa]",
    bystander: "aliados?|amigos?|(?:ese|otro) personaje",
    hazard:
      "todo lo que .* ataque al?|(?:muro|barrera) (?:de|que|es)|enjambre|trampa|(?:cualquiera|cualquier (?:criatura|persona|cosa)|todo lo) que(?! se encuentr[ae])|atraviese|(?<!que l[oa] )atraviesa|automaticamente|recibes|sufres|(?:usuario|portador) (?:recibe|sufre)|salud|numero objetivo|(?:criatura|companero)s? de nivel \\d+|arma (?:ligera|media|pesada)",
    beyond:
      "puedes? (?:tambien )?(?:ver (?:en|a traves|hasta)|hablar|moverte a traves|volar|respirar|predecir|teletransportar[ts]e|comunicar[ts]e)|(?:eres|es) inmune|el doble de puntos|(?:eres|vuelves?) invisible|no puedes ser sorprendido|no necesitas|dj (?:te|debe|deberia)|" +
      "(?:hac\\w+) retroceder|hacia atras|dano con ambas armas|no puede actuar|derribad[oa]s?|empujad[oa]s?|desarmar?|lo maniobras|ceg(?:ando|ad[oa]s?)|paraliz\\w+|no puede realizar acciones|descienden? un grado|dejas? al \\w+ tendido|(?:tarea|tirada) de % de dificultad|se encoge|(?:te|se) transformas? en",
    specialized: "especiali\\w+",
    practised: "practica",
    stunned: "(?:pierd[ea]|perder) su",
    strike: "(?:este|el|tu|un) ataque|golpeas",
    attack: "ataques?|armas?",
    fighting:
      "^(?:(?:usar|utilizar|realizar|uso de) )?(?:ataques?|armas?|espadas|arcos|hachas|cuchillos|lanzas)|^(?:usar|utilizar|uso de) .* como armas?",
    defence: "defensa",
    melee: "mele|cuerpo a cuerpo",
    ranged: "(?<=(?:ataques?|armas?|o|y|^) ?)a distancia",
    area: "radio|hasta (?:a )?# (?:objetivos|criaturas|enemigos)|(?:en|llenando) (?:el|un|la) (?:area|zona)|todas (?:las )?(?:direcciones|criaturas)|todos los (?:que|objetivos)|todo (?:lo|aquel) que",
    miss: "incluso (?:si fallas|(?:en|con) un ataque (?:fallido|sin exito))|aunque falles|independientemente de las? tiradas? de ataque",
    ignoresArmor: "ignora(?:ndo)? (?:la )?armadura(?! de)",
    ambient: "ambiental",
    mental: "(?<!fisicos y )(?:intelecto|tu mente|mentales)(?! y fisicos)",
  },
};
