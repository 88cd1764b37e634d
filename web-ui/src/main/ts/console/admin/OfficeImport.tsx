import { useNavigate } from "react-router";
import { api } from "../api";
import { DownloadButton } from "../parts/ActButton";
import { Page } from "../parts/Page";
import { TableImport } from "../trd/TableImport";
import { changesNothing, ImportPreview, outcomeOf, summaryOf } from "./ImportPreview";

export default function OfficeImport() {
  const navigate = useNavigate();
  return (
    <Page
      title="Importar dependencias"
      lead="Se importan todas las filas o ninguna. Un código que ya existe actualiza su dependencia, y las que no estén en el archivo quedan como están."
    >
      <TableImport
        title="Tabla de dependencias"
        lead="Las columnas código, nombre y depende de, con las filas en cualquier orden. La plantilla trae las dependencias que ya hay."
        actions={
          <DownloadButton file={() => api.file("/dependencias/importacion/plantilla")}>
            Descargar plantilla
          </DownloadButton>
        }
        initial={{}}
        send={(_, body, simular) => api.post("/dependencias/importacion", { query: { simular }, body })}
        summary={(preview) => summaryOf(preview, "dependencia")}
        details={(preview) => "filas" in preview && <ImportPreview rows={preview.filas} subject="Dependencia" />}
        empty={(preview) => changesNothing(preview)}
        done={(imported) => outcomeOf(imported, "dependencia")}
        onDone={() => void navigate("/dependencias")}
      />
    </Page>
  );
}
