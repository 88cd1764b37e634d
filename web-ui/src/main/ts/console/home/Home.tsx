import { ROLES } from "@/text/labels";
import { Alert, SimpleGrid } from "@mantine/core";
import { Page } from "../parts/Page";
import { DemoClock } from "../platform/DemoClock";
import { useHas, useMe } from "../session/me";
import { Attention } from "./Attention";
import { FirstSteps } from "./FirstSteps";
import { Forecast } from "./Forecast";
import { Health } from "./Health";
import { Petitions } from "./Petitions";
import { Shortcuts } from "./Shortcuts";

export function Home() {
  const me = useMe();
  return (
    <Page title="Inicio" lead={[me.nombre, ...me.roles.map((role) => ROLES[role])].join(" · ")}>
      {me.roles.length === 0 && (
        <Alert role="status">Su cuenta aún no tiene roles. Pídalos a quien administra la entidad.</Alert>
      )}
      <Attention />
      {useHas("ADMIN") && <FirstSteps />}
      <Shortcuts />
      <SimpleGrid cols={{ base: 1, lg: 2 }}>
        {useHas("RADICADOR", "FUNCIONARIO", "ARCHIVISTA", "AUDITOR", "ADMIN") && <Petitions />}
        {useHas("FUNCIONARIO", "ARCHIVISTA", "AUDITOR") && <Forecast />}
        {useHas("ARCHIVISTA", "AUDITOR", "ADMIN") && <Health />}
        {useHas("SUPERADMIN") && <DemoClock />}
      </SimpleGrid>
    </Page>
  );
}
