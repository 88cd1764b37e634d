import { count, size } from "@/text/format";
import type { ReactNode } from "react";

/** A file that the server could not take, and without which its sender chose to file. */
export interface Missing {
  nombre: string;
  tamano: number;
}

/** `children` says how to deliver them through the portal. */
export function Undelivered({ files, numero, children }: { files: Missing[]; numero: string; children: ReactNode }) {
  return (
    files.length > 0 && (
      <section className="note warning" aria-labelledby="undelivered">
        <h2 id="undelivered">Falta entregar {count(files.length, "archivo")}</h2>
        <ul>
          {files.map(({ nombre, tamano }, position) => (
            <li key={position}>
              {nombre} ({size(tamano)})
            </li>
          ))}
        </ul>
        <p>{children}</p>
        <p>
          También puede hacer la entrega en persona, en la entidad, citando el radicado <strong>{numero}</strong>.
        </p>
      </section>
    )
  );
}
