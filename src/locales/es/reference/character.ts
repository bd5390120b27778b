export const character = {
  "character.create": {
    title: "Crear un personaje",
    text: "Empiezas con rango 1 y Esfuerzo 1, y repartes 6 puntos entre las Reservas de tu tipo. Hay tres tipos de partida, con estos valores de Vigor, Velocidad e Intelecto: combatiente, 11, 10 y 7, con Ventaja 1 en Vigor y en Velocidad y 2 dispositivos; adepto, 7, 9 y 12, con Ventaja 1 en Intelecto y 3 dispositivos; polivalente, 10 en todo, con Ventaja 1 donde elijas y 2 dispositivos. El DJ puede cambiarlos y añadir otros. El descriptor y el rasgo los escribes tú, con los puntos, habilidades y capacidades que traigan.",
    supplementary: true,
  },
  "character.advance": {
    title: "Mejorar",
    text: "Por 4 PX compras una mejora: 4 puntos para tus Reservas, 1 de Ventaja, 1 de Esfuerzo (hasta 6) o una habilidad. Cada una se compra una vez por rango, y puedes cambiar una de ellas por otro beneficio. Con la cuarta subes de rango, hasta el 6. El DJ puede poner precio en PX a cualquier otra cosa.",
    supplementary: true,
    ruling:
      "La habilidad sube un grado: una incapacidad desaparece, una nueva te hace competente y una en la que ya lo eras te especializa. En el rango 6 aún puedes comprar sus cuatro mejoras.",
  },
  "character.cypher": {
    title: "Dispositivos",
    text: "Un dispositivo sirve una vez. Tiene un nivel, que puede salir de unos dados al encontrarlo. Tu ficha dice cuántos puedes llevar, y uno oculto cuenta por dos. Si te pasas, se os avisa a ti y al DJ, pero nada te lo impide. De un objeto sin identificar solo el DJ conoce el nombre, el nivel y lo que hace.",
    supplementary: true,
    ruling:
      "Puedes usarlo sin identificar, y eso no te dice qué era salvo que el DJ lo cuente. Hasta entonces, en tu cuenta vale por uno. Si entregas un objeto que conoces, explicas lo que es. En combate, usar o entregar algo gasta la acción.",
  },
  "character.artifact": {
    title: "Artefactos",
    text: "Cada vez que usas un artefacto se tira su dado de agotamiento. Si cae dentro de su margen, como un 1 en «1 en 1d20», funciona esta vez y ya ninguna más.",
    supplementary: true,
    ruling:
      "Uno agotado se puede reparar, y entonces vuelve a funcionar. Uno fabricado se agota con 1 en 1d20, salvo que su proyecto diga otra cosa.",
  },
} as const;
