/** Working together. */
export const teamwork = {
  title: "En equipo",
  fold: { task: "Pedir ayuda o cooperar", attack: "Atacar en equipo" },
  now: "Tirar ya",
  option: {
    "gang-up": {
      label: "En grupo",
      hint: "Tu dado espera a que seáis tres contra el mismo enemigo: +1 para cada uno. Si no llegáis, se tira sin él.",
    },
    pincer: {
      label: "Pinza",
      hint: "Tu dado espera a un aliado: uno cuerpo a cuerpo y otro a distancia. Si los dos hacéis daño, su próxima acción se incrementa 1 grado.",
    },
    help: {
      label: "Pedir ayuda",
      hint: "Tu dado espera a que te ayuden: 1 grado menos si saben más que tú, y si no, +1. Si nadie viene, se tira sin ayuda.",
    },
    complement: {
      label: "Acción conjunta",
      hint: "Tu dado espera a un aliado competente que haga algo complementario: +2 para los dos. Si nadie viene, se tira sin él.",
    },
    "covering-fire": {
      label: "Fuego de cobertura",
      hint: "Tiras ya. Si aciertas no haces daño, pero su próximo ataque se incrementa 1 grado.",
    },
  },
  join: {
    pincer: {
      label: "Pinza con {{name}}",
      hint: "Si tú y {{name}} hacéis daño, su próxima acción se incrementa 1 grado.",
    },
    complement: {
      label: "Junto con {{name}}",
      hint: "+2 para ti y para {{name}}. Tienes que ser competente en lo tuyo.",
    },
  },
  helpers: "A cuántos esperas",
  reroll: "Si falla, repetir por {{xp}} PX",
  rerollHint: "Se decide ahora, porque el dado puede caer sin ti.",
  third: "Contigo sois al menos tres contra este enemigo: +1 al dado.",
  partners_one: "{{names}} tira a la vez que tú.",
  partners_other: "{{names}} tiran a la vez que tú.",
  helpedBy: "Ayuda de {{names}}",
  helpedWith: "Ayuda de {{name}} con «{{task}}»",
  help: {
    whom: "A quién",
    task: "Con qué",
    taskHint: "La ayuda solo cuenta para la acción que nombres.",
    skills: "Lo que sabes de eso",
    skilled: "Si sabes más que quien tira, le reduces 1 grado; si no, le das +1 al dado.",
    plain: "Sin competencia en eso, le das +1 al dado.",
    choose: "Elige a quién",
    action: "Ayudar a {{name}}",
  },
  protect: {
    which: "De qué ataque",
    as: "{{attack}} (protege {{name}})",
    how: "Cómo",
    draw: "Atraer el ataque",
    interpose: "Interponerme",
    drawHint: {
      plain: "El ataque pasa a ser contra ti, y te defiendes tú. No gasta tu acción.",
      roll: "No se deja distraer: es una acción de Intelecto. Si lo logras te ataca a ti, y tus defensas se incrementan 1 grado este asalto. No gasta tu acción.",
      contest: "{{ally}} ya lo ha atraído. Si lo intentas tú también, os anuláis y vuelve a su primer objetivo.",
    },
    interposeHint: "Recibes el golpe sin defenderte, con {{damage}} de daño más. Gasta tu acción.",
  },
} as const;
