export interface IndexEntry {
  radicado: string;
  incorporated: string;
  /** Absent for a radicado with no files. */
  document?: {
    order: string;
    name: string;
    type: string;
    dated: string;
    origin: string;
    pages: string;
    bytes: number;
    sha256: string;
  };
}

/** Reads the signed XML itself, so that the page shows what was sealed. */
export function indexEntries(xml: string): IndexEntry[] {
  const root = new DOMParser().parseFromString(xml, "application/xml");
  if (root.querySelector("parsererror")) {
    throw new Error("El índice no se pudo leer. Descárguelo para revisarlo.");
  }
  return [...root.querySelectorAll("DocumentoIndizado, DocumentoSinArchivo, RadicadoSinArchivos")].map((entry) => {
    const value = (name: string) => entry.getAttribute(name) ?? entry.querySelector(name)?.textContent ?? "";
    return {
      radicado: value("Radicado"),
      incorporated: value("Fecha_Incorporacion_Expediente"),
      document:
        entry.tagName !== "RadicadoSinArchivos"
          ? {
              order: value("Orden_Documento_Expediente"),
              name: value("Nombre_Documento"),
              type: value("Tipologia_Documental"),
              dated: value("Fecha_Creacion_Documento"),
              origin: value("Origen"),
              pages: [...new Set([value("Pagina_Inicio"), value("Pagina_Fin")])].join("–"),
              bytes: Number(value("Tamano")),
              sha256: value("Valor_Huella"),
            }
          : undefined,
    };
  });
}
