import { date } from "@/text/format";
import { Group, VisuallyHidden } from "@mantine/core";
import type { Dependencia } from "@schema";
import { CornerDownRight } from "lucide-react";
import { useAll } from "../api";
import { GoButton } from "../parts/Go";
import { Hint } from "../parts/Hint";
import { DataTable } from "../parts/Listing";
import { Loaded } from "../parts/Loaded";
import { OfficeName, useOffices } from "../parts/offices";
import { Page, Section } from "../parts/Page";
import { CloseOffice, DeleteOffice } from "./OfficeEnding";
import { EditOffice, NewOffice } from "./OfficeForms";
import { below, type Placed } from "./tree";

export default function Offices() {
  return (
    <Page
      title="Dependencias"
      lead="El jefe de una dependencia firma, y ve y asigna todo lo que hay debajo de ella."
      actions={
        <>
          <GoButton variant="default" to="/dependencias/importar">
            Importar
          </GoButton>
          <NewOffice />
        </>
      }
    >
      <Loaded read={useOffices()}>
        {(all) => (
          <>
            <Tree all={all} />
            <Closed offices={all.filter(({ sucesora }) => sucesora)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Tree({ all }: { all: Dependencia[] }) {
  const users = useAll("/usuarios").data?.filter(({ activo }) => activo);
  return (
    <DataTable
      label="Dependencias"
      of={below(null, all)}
      empty="Aún no hay dependencias. Cree la primera, o impórtelas todas de un archivo."
      columns={{
        Nombre: (office) => <Branch office={office} />,
        Código: (office) => office.codigo,
        Jefe: (office) => office.nombre_jefe ?? <Hint>Sin jefe</Hint>,
        Personas: ({ codigo }) => users?.filter(({ dependencias }) => dependencias.includes(codigo)).length,
        Acciones: (office) => (
          <Group gap={0} wrap="nowrap">
            <EditOffice office={office} all={all} />
            <CloseOffice office={office} />
            <DeleteOffice office={office} />
          </Group>
        ),
      }}
    />
  );
}

function Branch({ office: { nombre, padre, depth } }: { office: Placed }) {
  return (
    <Group gap={6} wrap="nowrap" pl={Math.min(Math.max(depth - 1, 0), 8) * 22} fw={depth === 0 ? 600 : undefined}>
      {padre && <CornerDownRight size={16} aria-hidden style={{ flexShrink: 0 }} />}
      <span className="written" style={{ minWidth: "9rem" }}>
        {nombre}
      </span>
      {padre && <VisuallyHidden>, de nivel {depth + 1}</VisuallyHidden>}
    </Group>
  );
}

function Closed({ offices }: { offices: Dependencia[] }) {
  return (
    offices.length > 0 && (
      <Section title="Cerradas" lead="Su nombre sigue en los radicados y expedientes que concluyeron.">
        <DataTable
          label="Dependencias cerradas"
          of={offices}
          empty=""
          columns={{
            Nombre: (office) => <span className="written">{office.nombre}</span>,
            Código: (office) => office.codigo,
            "Cerrada el": (office) => date(office.cerrada_el),
            Sucesora: (office) => <OfficeName code={office.sucesora} />,
          }}
        />
      </Section>
    )
  );
}
