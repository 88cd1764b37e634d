import { Archive, ClipboardList, Handshake, ListTodo, Truck } from "lucide-react";
import type { Screen } from "../shell/screen";
import { BoxList } from "./BoxList";
import { BoxPage } from "./BoxPage";
import { FuidPage } from "./FuidPage";
import { BOX_READERS } from "./labels";
import { LoanList } from "./LoanList";
import { NewTransfer } from "./NewTransfer";
import { loansIn, tasksIn } from "./pending";
import { PendingPage } from "./PendingPage";
import { PlaceList } from "./PlaceList";
import { TransferList } from "./TransferList";
import { TransferPage } from "./TransferPage";
import { WrittenBoxes } from "./WrittenBoxes";

const roles: Screen["roles"] = ["FUNCIONARIO", "ARCHIVISTA", "AUDITOR"];

export const screens: Screen[] = [
  {
    path: "/pendientes",
    Page: PendingPage,
    roles: ["FUNCIONARIO", "ARCHIVISTA"],
    menu: { group: "Archivo", order: 5, label: "Pendientes", Icon: ListTodo, waiting: tasksIn },
  },
  {
    path: "/cajas",
    Page: BoxList,
    roles: BOX_READERS,
    menu: { group: "Archivo", order: 15, label: "Cajas", Icon: Archive },
  },
  { path: "/cajas/ubicaciones", Page: PlaceList, roles: BOX_READERS },
  { path: "/cajas/anotadas", Page: WrittenBoxes, roles: ["ARCHIVISTA"] },
  { path: "/cajas/:id", Page: BoxPage, roles: BOX_READERS },
  {
    path: "/transferencias",
    Page: TransferList,
    roles,
    menu: { group: "Archivo", order: 20, label: "Transferencias", Icon: Truck },
  },
  { path: "/transferencias/nueva", Page: NewTransfer, roles: ["FUNCIONARIO", "ARCHIVISTA"] },
  { path: "/transferencias/:id", Page: TransferPage, roles },
  {
    path: "/prestamos",
    Page: LoanList,
    roles,
    menu: { group: "Archivo", order: 30, label: "Préstamos", Icon: Handshake, waiting: loansIn },
  },
  {
    path: "/fuid",
    Page: FuidPage,
    roles,
    menu: { group: "Archivo", order: 40, label: "Inventario (FUID)", Icon: ClipboardList },
  },
];
