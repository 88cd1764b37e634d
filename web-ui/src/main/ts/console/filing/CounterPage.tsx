import { Kbd } from "@mantine/core";
import type { Radicado } from "@schema";
import { useState } from "react";
import { Page } from "../parts/Page";
import { Filed } from "./Filed";
import { FilingForm } from "./FilingForm";

export default function CounterPage() {
  const [filed, setFiled] = useState<Radicado>();
  const keys = (
    <>
      Pase de un campo a otro con <Kbd>Tab</Kbd> y radique con <Kbd>Ctrl</Kbd> + <Kbd>Enter</Kbd>.
    </>
  );
  return (
    <Page title="Radicar" lead={!filed && keys}>
      {filed ? <Filed radicado={filed} onNext={() => setFiled(undefined)} /> : <FilingForm onFiled={setFiled} />}
    </Page>
  );
}
