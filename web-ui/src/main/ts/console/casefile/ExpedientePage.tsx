import { hasCode } from "@/api/problem";
import { date } from "@/text/format";
import { NIVELES, SOPORTES } from "@/text/labels";
import { Grid, Group, Tabs } from "@mantine/core";
import type { ExpedienteDetail } from "@schema";
import { useParams } from "react-router";
import { useRead } from "../api";
import { Contents } from "../documents/Contents";
import { Requirements } from "../documents/Requirements";
import { BOX_READERS } from "../paper/labels";
import { ExpedienteLoans } from "../paper/ExpedienteLoans";
import { PaperCorrection } from "../paper/PaperCorrection";
import { Facts } from "../parts/Facts";
import { Failure } from "../parts/Failure";
import { Go } from "../parts/Go";
import { Loaded } from "../parts/Loaded";
import { OfficeName } from "../parts/offices";
import { Page, Section } from "../parts/Page";
import { SecrecyBadge } from "../parts/secrecy";
import { Status } from "../parts/Status";
import { useHas } from "../session/me";
import { ruleName } from "../trd/labels";

import { ElectronicIndex } from "./ElectronicIndex";
import { ExpedienteActions } from "./ExpedienteActions";
import { ExpedienteHistory } from "./ExpedienteHistory";
import { ExpedienteReaders, ReadersBadge } from "./ExpedienteReaders";
import { Holds } from "./Holds";
import { boxName, ESTADOS, FASES } from "./labels";
import { Publication } from "./Publication";
import { Retention } from "./Retention";
import { SituationNotes, useSituations } from "./Situation";
import { Tombstone } from "./Tombstone";

export function ExpedientePage() {
  const { id = "" } = useParams();
  const read = useRead("/expedientes/{id}", { path: { id } });
  const situations = useSituations([{ id }]);
  if (hasCode(read.error, "eliminado")) {
    return <Tombstone id={id} />;
  }
  const file = read.data;
  return (
    <Page
      title={file ? `Expediente ${file.numero}` : "Expediente"}
      kind="Expediente"
      lead={
        file && (
          <Group gap="xs">
            <Status of={file.estado} in={ESTADOS} />
            <SecrecyBadge level={file.nivel_acceso} />
            <ReadersBadge listed={file.con_lectores} />
          </Group>
        )
      }
      actions={file && <ExpedienteActions file={file} />}
    >
      <Loaded read={read}>
        {(found) => (
          <>
            <Failure {...situations.failure} />
            <SituationNotes of={situations.of(found)} />
            <Holds holds={found.holds} />
            <ExpedienteReaders file={found} />
            <Grid>
              <Grid.Col span={{ base: 12, md: 7 }} display="grid">
                <Summary file={found} />
              </Grid.Col>
              <Grid.Col span={{ base: 12, md: 5 }} display="grid">
                <Retention file={found} fate={situations.of(found)?.destino_final} />
              </Grid.Col>
            </Grid>
            <Requirements file={found} />
            <Parts file={found} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Summary({ file }: { file: ExpedienteDetail }) {
  const datable =
    useHas("ARCHIVISTA") && !file.solo_numero && file.soporte !== "electronico" && file.estado !== "en_eliminacion";
  const opensBoxes = useHas(...BOX_READERS);
  return (
    <Section title="Datos" actions={datable && <PaperCorrection file={file} />}>
      <Facts columns={1} of={{ Nombre: file.nombre, Descripción: file.descripcion }} />
      <Facts
        of={{
          Dependencia: <OfficeName code={file.dependencia} />,
          Serie: file.serie,
          Subserie: ruleName(file),
          "Versión de la TRD": file.trd_version,
          "Está en": FASES[file.fase],
          Soporte: SOPORTES[file.soporte],
          Caja:
            file.caja_id && opensBoxes ? <Go to={`/cajas/${file.caja_id}`}>{boxName(file.caja ?? "")}</Go> : file.caja,
          Carpeta: file.carpeta,
          Ubicación: file.ubicacion,
          "Folios en papel": file.folios,
          "Nivel de acceso": NIVELES[file.nivel_acceso],
          "Fundamento legal": file.fundamento,
          "Reserva hasta": date(file.reserva_hasta),
        }}
      />
    </Section>
  );
}

function Parts({ file }: { file: ExpedienteDetail }) {
  const tabs = Object.entries({
    Documentos: !file.solo_numero && <Contents file={file} />,
    Índice: !file.solo_numero && file.versiones_indice > 0 && (
      <ElectronicIndex key={file.versiones_indice} file={file} />
    ),
    Préstamos: file.soporte !== "electronico" && <ExpedienteLoans file={file} />,
    Publicación: !file.solo_numero && <Publication file={file} />,
    Historial: <ExpedienteHistory file={file} />,
  }).filter(([, content]) => content);
  return (
    <Tabs key={String(file.solo_numero)} defaultValue={tabs[0]?.[0]} keepMounted={false}>
      <Tabs.List mb="sm">
        {tabs.map(([name]) => (
          <Tabs.Tab key={name} value={name}>
            {name}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {tabs.map(([name, content]) => (
        <Tabs.Panel key={name} value={name}>
          {content}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
