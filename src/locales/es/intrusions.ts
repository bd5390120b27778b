/** The GM's forms for intrusions and awards of XP. */
export const intrusions = {
  title: "Intromisión",
  detail: "Le complicas la vida a alguien, a cambio de 2 PX.",
  teaser: "Adelanto",
  teaserHint: "Lo único que se lee antes de decidir.",
  text: "Texto completo",
  textHint: "Solo aparece si se acepta.",
  difficulty: "Dificultad de la tirada que provoca",
  noXp: "{{name}} no tiene PX para rechazarla: se aplica al momento.",
  action: "Enviársela a {{name}}",
  onCard: { title: "Intromisión", detail: "Si la acepta, tendrá que tirar por lo que era rutinario." },
  award: {
    title: "Dar PX",
    detail: "Por descubrir algo nuevo y asombroso.",
    amount: "PX para cada cual",
    action: "Dar los PX",
  },
} as const;
