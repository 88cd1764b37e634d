import { TableProperties } from "lucide-react";
import type { Screen } from "../shell/screen";
import { Comparison } from "./Comparison";
import { TrdImport } from "./TrdImport";
import { TrdPage } from "./TrdPage";

export const screens: Screen[] = [
  {
    path: "/trd",
    Page: TrdPage,
    roles: ["FUNCIONARIO", "ARCHIVISTA", "COMITE", "AUDITOR"],
    menu: { group: "Archivo", order: 70, label: "Tablas de retención", Icon: TableProperties },
  },
  { path: "/trd/comparar", Page: Comparison, roles: ["FUNCIONARIO", "ARCHIVISTA", "COMITE", "AUDITOR"] },
  { path: "/trd/importar", Page: TrdImport, roles: ["ARCHIVISTA"] },
];
