const OF_RADICADO = { folder: "radicados", link: "Ver su radicado o documento" };
const OF_EXPEDIENTE = { folder: "expedientes", link: "Ver el expediente" };

export const COPIES: Partial<Record<string, { name: string; folder?: string; link?: string }>> = {
  anexo: { name: "Anexo", ...OF_RADICADO },
  version_publica: { name: "Versión pública", ...OF_RADICADO },
  respuesta_renovada: { name: "Respuesta con la firma renovada", ...OF_RADICADO },
  huerfano: { name: "Huérfano de una restauración", ...OF_EXPEDIENTE },
  aip: { name: "Paquete de archivo (AIP)", ...OF_EXPEDIENTE },
  indice: { name: "Índice electrónico", ...OF_EXPEDIENTE },
  firma_lta_renovada: { name: "Firma renovada de un índice", ...OF_EXPEDIENTE },
  acta: { name: "Acta de eliminación", folder: "lotes", link: "Ver el lote" },
  acta_pdf: { name: "PDF de un acta" },
  sello_auditoria: { name: "Sello de la auditoría" },
};
