/** What pushes, e-mails and messages to Discord say. */
export const letters = {
  turn: "te toca",
  deadline: "se acaba tu plazo",
  whisper: "te han susurrado",
  mention: "te han mencionado",
  nudge: "el DJ te echa de menos",
  post: "hay mensajes nuevos",
  discord: {
    turn: "«{{scene}}». Turno de: {{names}}.",
    gm: "DJ",
    others: "{{others}} más",
    moreScenes: "Hay más escenas esperando.",
    test: "{{game}}\nEsto es una prueba. Tirada dirá aquí a quién le toca.",
  },
  until: "Plazo: {{when}}",
  several: "Tienes avisos en {{games}} partidas",
  codeTitle: "Tu código de Tirada",
  code: "Para recibir aquí los avisos de Tirada, escribe este código en tu cuenta: {{code}}\nSi no lo has pedido tú, no hagas nada.",
  footer: "Puedes cambiar o quitar estos avisos en {{url}}",
} as const;
