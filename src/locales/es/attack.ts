/** The form of an attack. */
export const attack = {
  weapon: "Con qué",
  unarmed: "Sin armas",
  ability: "Capacidad",
  range: "Alcance",
  damage: "{{damage}} de daño",
  noDamage: "sin daño",
  area: "en área",
  target: "Objetivo",
  targets: "Objetivos",
  otherTarget: "Otro objetivo",
  choose: "Elige…",
  chooseTarget: "Elige un objetivo",
  contest: "{{stat}} · tiráis los dos, y el empate es de quien se defiende",
  options: "Situación y otras opciones",
  situations: "Situación del ataque",
  status: { fallen: "ha caído", fled: "ha huido", surrendered: "se ha rendido", far: "fuera de alcance" },
} as const;
