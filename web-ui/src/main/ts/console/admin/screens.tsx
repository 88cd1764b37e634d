import { ArchiveRestore, CalendarDays, Mailbox, Network, Settings2, Truck, UsersRound } from "lucide-react";
import { lazy } from "react";
import type { Screen } from "../shell/screen";

const group = "Administración";

export const screens: Screen[] = [
  {
    path: "/usuarios",
    Page: lazy(() => import("./Users")),
    roles: ["ADMIN", "AUDITOR"],
    menu: { group, order: 1, label: "Usuarios", Icon: UsersRound },
  },
  {
    path: "/dependencias",
    Page: lazy(() => import("./Offices")),
    roles: ["ADMIN"],
    menu: { group, order: 2, label: "Dependencias", Icon: Network },
  },
  { path: "/usuarios/importar", Page: lazy(() => import("./UserImport")), roles: ["ADMIN"] },
  { path: "/dependencias/importar", Page: lazy(() => import("./OfficeImport")), roles: ["ADMIN"] },
  {
    path: "/calendario",
    Page: lazy(() => import("./Calendar")),
    roles: ["ADMIN", "RADICADOR", "FUNCIONARIO", "ARCHIVISTA", "COMITE", "AUDITOR"],
    menu: { group: "", order: 90, label: "Calendario", Icon: CalendarDays },
  },
  {
    path: "/configuracion",
    Page: lazy(() => import("./Settings")),
    roles: ["ADMIN"],
    menu: { group, order: 3, label: "Configuración", Icon: Settings2 },
  },
  {
    path: "/buzones",
    Page: lazy(() => import("./Mailboxes")),
    roles: ["ADMIN", "RADICADOR", "AUDITOR"],
    menu: { group, order: 4, label: "Buzones de correo", Icon: Mailbox },
  },
  {
    path: "/operadores",
    Page: lazy(() => import("./PostalOperators")),
    roles: ["ADMIN", "AUDITOR"],
    menu: { group, order: 5, label: "Operadores postales", Icon: Truck },
  },
  {
    path: "/restauracion",
    Page: lazy(() => import("./Restoration")),
    roles: ["ADMIN", "ARCHIVISTA", "AUDITOR"],
    menu: { group, order: 90, label: "Restauración", Icon: ArchiveRestore },
  },
];
