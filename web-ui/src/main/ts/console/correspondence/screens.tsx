import { CalendarOff, ChartColumn, FileType, Inbox } from "lucide-react";
import { lazy } from "react";
import { READERS, STAFF } from "../filing/roles";
import type { Screen } from "../shell/screen";

export const screens: Screen[] = [
  {
    path: "/bandeja",
    Page: lazy(() => import("./InboxPage")),
    roles: STAFF,
    menu: { group: "Correspondencia", order: 20, label: "Bandeja", Icon: Inbox },
  },
  {
    path: "/informes",
    Page: lazy(() => import("./ReportsPage")),
    roles: READERS,
    menu: { group: "Correspondencia", order: 50, label: "Informes", Icon: ChartColumn },
  },
  {
    path: "/ausencias",
    Page: lazy(() => import("./AbsencesPage")),
    roles: ["ADMIN", "FUNCIONARIO"],
    menu: { group: "", order: 91, label: "Ausencias", Icon: CalendarOff },
  },
  {
    path: "/plantillas",
    Page: lazy(() => import("./TemplatesPage")),
    roles: ["ADMIN", "FUNCIONARIO"],
    menu: { group: "Correspondencia", order: 60, label: "Plantillas", Icon: FileType },
  },
];
