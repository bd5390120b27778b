export const ahead = {
  outcomes: {
    write: "Dejar escrito el desenlace",
    success: "Si sale bien",
    failure: "Si sale mal",
    hint: "Cuando una tirada sea definitiva, se publica el texto que toque para quienes la ven. El otro solo lo ves tú.",
    sealedHint: "La tarea está sellada: no se publica nada hasta que desveles el resultado.",
    written: "Desenlace escrito",
    onUnsealing: "El desenlace se publicará al desvelar el resultado",
    read: "Leerlo",
  },
};
