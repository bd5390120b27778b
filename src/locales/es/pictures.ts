export const pictures = {
  choose: "Elegir una imagen",
  chosen: "La imagen elegida",
  limits: "JPEG, PNG, WebP o GIF de hasta {{megabytes}} MB. Se guarda sin su ubicación ni otros metadatos.",
  alt: "Descripción",
  altHint: "Sale al pie, y sirve a quien no puede ver la imagen.",
  insert: "Añadir al mensaje",
  portraitOf: "Retrato de {{name}}",
  addPortrait: "Añadir un retrato",
  changePortrait: "Cambiar el retrato",
} as const;
