export const common = {
  back: "Volver",
  cancel: "Cancelar",
  close: "Cerrar",
  edit: "Editar",
  home: "Ir al inicio",
  loading: "Cargando…",
  moreOptions: "Más opciones",
  notLoaded: "No se ha podido abrir",
  offline: "No hay conexión con el servidor.",
  remove: "Quitar",
  retry: "Volver a intentarlo",
  save: "Guardar",
} as const;
