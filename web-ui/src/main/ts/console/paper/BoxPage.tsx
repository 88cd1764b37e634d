import { count } from "@/text/format";
import * as most from "@generated/limits";
import { TextInput } from "@mantine/core";
import type { Box, ExpedienteView } from "@schema";
import { useNavigate, useParams } from "react-router";
import { api, useAll, useRead } from "../api";
import { expedienteColumns } from "../casefile/ExpedienteFilters";
import { boxName } from "../casefile/labels";
import { useSituations } from "../casefile/Situation";
import { Failure } from "../parts/Failure";
import { FormButton } from "../parts/FormButton";
import { Go, GoButton, NumberLink } from "../parts/Go";
import { DataTable } from "../parts/Listing";
import { Loaded } from "../parts/Loaded";
import { byCode, OfficeName } from "../parts/offices";
import { Page, Section } from "../parts/Page";
import { useHas } from "../session/me";
import { BoxLabels, MoveBoxes, useKeepsBox } from "./BoxActions";
import { FolderActions } from "./FolderActions";
import { IN_BAR, SelectionBar, useSelection } from "./Selection";

export function BoxPage() {
  const { id = "" } = useParams();
  const read = useRead("/cajas/{id}", { path: { id } });
  const box = read.data;
  return (
    <Page
      title={box ? boxName(box.numero) : "Caja"}
      kind="Caja"
      lead={
        box && (
          <span className="written">
            <OfficeName code={box.dependencia} /> ·{" "}
            {box.ubicacion ? <Go to={`/cajas?ubicacion_id=${box.ubicacion_id}`}>{box.ubicacion}</Go> : "Sin ubicar"}
          </span>
        )
      }
      actions={box && <Actions box={box} />}
    >
      <Loaded read={read}>{(found) => <Folders box={found} />}</Loaded>
    </Page>
  );
}

function Actions({ box }: { box: Box }) {
  const navigate = useNavigate();
  const keeper = useKeepsBox()(box);
  const path = { id: box.id };
  return (
    <>
      <BoxLabels boxes={[box]} />
      <FormButton
        offered={keeper}
        label="Cambiar número"
        submit="Guardar"
        explain="Cambia en todas sus carpetas, y en las transferencias y los lotes que estén en curso. Imprima de nuevo sus rótulos."
        initial={{ numero: box.numero }}
        onSubmit={(body) => api.patch("/cajas/{id}", { path, body })}
        done="Número cambiado."
      >
        {(field) => <TextInput label="Número" required maxLength={most.BoxNumber.numero} {...field("numero")} />}
      </FormButton>
      <FormButton
        offered={keeper && box.carpetas === 0}
        label="Borrar caja"
        danger
        explain="Su número queda libre, y su rótulo deja de servir."
        onSubmit={() => api.delete("/cajas/{id}", { path }).then(() => navigate("/cajas"))}
        done="Caja borrada."
      />
      <MoveBoxes boxes={[box]} />
    </>
  );
}

function Folders({ box }: { box: Box }) {
  const read = useAll("/expedientes", { query: { caja_id: box.id } });
  const files = read.data?.toSorted(byFolder);
  const situations = useSituations(files);
  const selection = useSelection(useHas("FUNCIONARIO", "ARCHIVISTA") ? files : []);
  const keeper = useKeepsBox()(box);
  return (
    <Section
      title="Carpetas"
      lead={`${count(box.carpetas, "carpeta")} que usted puede ver.`}
      actions={
        keeper && (
          <GoButton variant="default" to={`/expedientes?dependencia=${encodeURIComponent(box.dependencia)}`}>
            Elegir expedientes para guardar
          </GoButton>
        )
      }
    >
      <SelectionBar of={selection} all="Elegir todas">
        <FolderActions files={selection.chosen} onDone={selection.clear} />
        <FormButton
          offered={keeper && selection.ids.length > 0}
          label="Sacar de la caja"
          button={IN_BAR}
          explain={`Deja sin caja y sin número de carpeta ${count(selection.ids.length, "expediente")}. Para un préstamo no hace falta sacarlos.`}
          onSubmit={() =>
            api.post("/cajas/{id}/carpetas/retiro", { path: { id: box.id }, body: { expedientes: selection.ids } })
          }
          done="Ya no están en la caja."
        />
      </SelectionBar>
      <Failure {...situations.failure} />
      <Loaded read={read}>
        {() => (
          <DataTable<ExpedienteView>
            label="Carpetas"
            of={files ?? []}
            empty="No hay carpetas que mostrar."
            columns={{
              Elegir: selection.column((file) => file.numero),
              Carpeta: (file) => <span className="written">{file.carpeta}</span>,
              Expediente: (file) => <NumberLink kind="expediente" of={file} />,
              ...expedienteColumns(situations),
              Dependencia:
                !!files?.some((file) => file.dependencia !== box.dependencia) &&
                ((file) => <OfficeName code={file.dependencia} />),
            }}
          />
        )}
      </Loaded>
    </Section>
  );
}

function byFolder(one: ExpedienteView, other: ExpedienteView): number {
  return byCode(one.carpeta ?? "", other.carpeta ?? "") || byCode(one.numero, other.numero);
}
