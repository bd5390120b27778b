/** What pushes and e-mails say. */
export const letters = {
  turn: "te toca",
  deadline: "se acaba tu plazo",
  whisper: "te han susurrado",
  mention: "te han mencionado",
  until: "Plazo: {{when}}",
  several: "Tienes avisos en {{games}} partidas",
  codeTitle: "Tu código de Tirada",
  code: "Para recibir aquí los avisos de Tirada, escribe este código en tu cuenta: {{code}}\nSi no lo has pedido tú, no hagas nada.",
  footer: "Puedes cambiar o quitar estos avisos en {{url}}",
} as const;
