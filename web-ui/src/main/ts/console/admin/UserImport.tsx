import { useNavigate } from "react-router";
import { api } from "../api";
import { DownloadButton } from "../parts/ActButton";
import { Go } from "../parts/Go";
import { Page } from "../parts/Page";
import { TableImport } from "../trd/TableImport";
import { changesNothing, ImportPreview, outcomeOf, summaryOf } from "./ImportPreview";

export default function UserImport() {
  const navigate = useNavigate();
  return (
    <Page
      title="Importar usuarios"
      lead={
        <>
          Se importan todas las filas o ninguna. Cada usuario nuevo queda invitado a elegir su contraseña. Uno que ya
          existe se actualiza, y lo que el archivo deje en blanco queda como está. Antes deben existir{" "}
          <Go to="/dependencias/importar">las dependencias</Go>.
        </>
      }
    >
      <TableImport
        title="Tabla de usuarios"
        lead="Las columnas usuario, nombre, correo, cargo, dependencia y roles; si quiere, también jefe de, firma, nivel de acceso y activo. La plantilla trae los usuarios que ya hay."
        actions={
          <DownloadButton file={() => api.file("/usuarios/importacion/plantilla")}>Descargar plantilla</DownloadButton>
        }
        initial={{}}
        send={(_, body, simular) => api.post("/usuarios/importacion", { query: { simular }, body })}
        summary={(preview) => summaryOf(preview, "usuario")}
        details={(preview) => "filas" in preview && <ImportPreview rows={preview.filas} subject="Usuario" />}
        empty={(preview) => changesNothing(preview)}
        done={(imported) => outcomeOf(imported, "usuario")}
        onDone={() => void navigate("/usuarios")}
      />
    </Page>
  );
}
