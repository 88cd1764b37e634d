import { lazy } from "react";
import type { Screen } from "../shell/screen";

export const screens: Screen[] = [
  { path: "/documentos/:id", Page: lazy(() => import("./DocumentPage")) },
  {
    path: "/expedientes/:id/incorporar",
    Page: lazy(() => import("./AddDocuments")),
    roles: ["FUNCIONARIO", "ARCHIVISTA"],
  },
];
