import { Alert } from "@mantine/core";
import { TriangleAlert } from "lucide-react";
import { useRead } from "../api";
import { useHas } from "../session/me";

/** Tells administrators that what Legajo prints cannot be opened by the public. */
export function LocalAddress() {
  const { data } = useRead("/instalacion/direccion", {}, { enabled: useHas("ADMIN", "SUPERADMIN") });
  return (
    data?.solo_local && (
      <Alert
        role="status"
        color="yellow"
        icon={<TriangleAlert />}
        title="El público no podrá abrir los códigos QR ni los enlaces"
      >
        Las constancias, las etiquetas y los correos llevan la dirección {data.direccion}, que solo abre en el servidor.
        Quien lo administra debe definir LEGAJO_PUBLIC_URL con la dirección pública y reiniciar Legajo. Lo ya impreso no
        se corrige.
      </Alert>
    )
  );
}
