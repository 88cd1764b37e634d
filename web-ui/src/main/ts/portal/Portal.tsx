import { hasCode } from "@/api/problem";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { slug } from "./api";
import { ClassifiedIndex } from "./ClassifiedIndex";
import { EntityContext, readEntity } from "./entity";
import { DocumentPage } from "./filing/DocumentPage";
import { PetitionPage } from "./filing/PetitionPage";
import { Receipt } from "./filing/Receipt";
import { Home } from "./Home";
import { Link, type Place, usePlace } from "./navigation";
import { NoticePage } from "./notices/NoticePage";
import { Notices } from "./notices/Notices";
import { ObjectionPage } from "./notices/ObjectionPage";
import { Loaded } from "./parts/Loaded";
import { NotFound } from "./parts/Page";
import { Privacy } from "./Privacy";
import { Tracking } from "./tracking/Tracking";
import { Verification } from "./Verification";

export function Portal() {
  const place = usePlace();
  const read = useQuery({ queryKey: ["entity"], queryFn: readEntity, enabled: slug !== "" });
  if (!read.data) {
    return <main>{slug === "" || hasCode(read.error, "not_found") ? <NotFound /> : <Loaded read={read} />}</main>;
  }
  return (
    <EntityContext value={read.data}>
      <header>
        <Link to="">
          <strong>{read.data.nombre}</strong>
          Atención a la ciudadanía
        </Link>
      </header>
      <main key={place.segments.join("/")}>{pageAt(place)}</main>
      <footer>
        <Link to="">Inicio</Link>
        <Link to="datos">Tratamiento de datos</Link>
      </footer>
    </EntityContext>
  );
}

function pageAt({ segments: [page, id, part], code, receipt, missing }: Place): ReactNode {
  switch (page) {
    case undefined:
      return <Home />;
    case "pqrsd":
      return <PetitionPage />;
    case "radicar":
      return <DocumentPage />;
    case "constancia":
      return receipt ? <Receipt receipt={receipt} missing={missing} /> : <Tracking />;
    case "seguimiento":
      return <Tracking code={code} />;
    case "verificar":
      return <Verification code={id ?? code} />;
    case "eliminacion":
      return !id ? <Notices /> : part === "oposicion" ? <ObjectionPage lote={id} /> : <NoticePage lote={id} />;
    case "datos":
      return <Privacy version={id} />;
    case "informacion-clasificada":
      return <ClassifiedIndex />;
    default:
      return <NotFound />;
  }
}
