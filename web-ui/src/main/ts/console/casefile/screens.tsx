import { FolderOpen, LockOpen } from "lucide-react";
import type { Screen } from "../shell/screen";
import { ExpedienteList } from "./ExpedienteList";
import { ExpedientePage } from "./ExpedientePage";
import { LapsedReserves } from "./LapsedReserves";

export const screens: Screen[] = [
  {
    path: "/expedientes",
    Page: ExpedienteList,
    roles: ["RADICADOR", "FUNCIONARIO", "ARCHIVISTA", "COMITE", "AUDITOR"],
    menu: { group: "Archivo", order: 10, label: "Expedientes", Icon: FolderOpen },
  },
  { path: "/expedientes/:id", Page: ExpedientePage },
  {
    path: "/reservas-vencidas",
    Page: LapsedReserves,
    roles: ["ARCHIVISTA", "AUDITOR"],
    menu: { group: "Archivo", order: 80, label: "Reservas vencidas", Icon: LockOpen },
  },
];
