import { Alert, Badge, Text } from "@mantine/core";
import type { ExpedienteView, Lectores } from "@schema";
import { Users } from "lucide-react";
import { useNavigate } from "react-router";
import { useRead } from "../api";
import { useHas, useMe } from "../session/me";
import { useMayChange } from "./custody";
import { readerName, ReadersButton, useMayRename } from "./ReadersButton";

function useReaders(file: ExpedienteView): Lectores | undefined {
  const read = useRead("/expedientes/{id}/lectores", { path: { id: file.id } }, { enabled: file.con_lectores });
  return file.con_lectores ? read.data : undefined;
}

export function ReadersBadge({ listed }: { listed: boolean }) {
  return (
    listed && (
      <Badge color="grape" leftSection={<Users size={13} />}>
        Con lectores
      </Badge>
    )
  );
}

export function ExpedienteReaders({ file }: { file: ExpedienteView }) {
  const list = useReaders(file);
  return (
    list && (
      <Alert
        role="note"
        color="grape"
        icon={<Users />}
        title={list.de === "subserie" ? "Solo lo leen los lectores de su subserie" : "Solo lo leen sus lectores"}
      >
        <Text size="sm" className="written">
          {list.usuarios.map(readerName).join(", ")}
        </Text>
        {file.solo_numero && (
          <Text size="sm" mt={4}>
            Usted no está en la lista: no ve su nombre ni lo que contiene. El archivo puede transferirlo, prestarlo,
            bloquearlo y eliminarlo por su número.
          </Text>
        )}
        {list.abandonada && (
          <Text size="sm" mt={4} fw={600}>
            No queda ningún lector que pueda cambiar la lista. El archivo debe designar otros.
          </Text>
        )}
      </Alert>
    )
  );
}

export function NameReaders({ file }: { file: ExpedienteView }) {
  const navigate = useNavigate();
  const me = useMe();
  const byNumber = useHas("ARCHIVISTA", "AUDITOR");
  const mayStart = useMayChange(file);
  const mayRename = useMayRename(useReaders(file));
  function leaveIfLeftOff({ de, usuarios }: Lectores): void {
    if (!byNumber && (de ? !usuarios.some(({ id }) => id === me.id) : !mayStart)) {
      void navigate("/expedientes");
    }
  }
  return (
    (file.con_lectores ? mayRename : mayStart) && (
      <ReadersButton
        kind="expediente"
        id={file.id}
        label={file.con_lectores ? "Cambiar lectores" : "Designar lectores"}
        title={`Lectores del expediente ${file.numero}`}
        mayStart={mayStart}
        onDone={leaveIfLeftOff}
      />
    )
  );
}
