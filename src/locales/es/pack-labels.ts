/** For a figure of a pack's entry that is kept in its text. */
export const packLabels = {
  cost: "Coste",
  level: "Nivel",
  damage: "Daño",
  depletion: "Agotamiento",
  quantity: "Cantidad",
  price: "Precio",
  practiced: "Tienes práctica con",
};
