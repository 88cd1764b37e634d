import { Anchor, Button, type ButtonProps } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";

/** A link to a page of the console. */
export function Go(props: { to: string; children: ReactNode }) {
  return <Anchor component={Link} {...props} />;
}

/** The same, where it is one of a page's actions. */
export function GoButton(props: ButtonProps & { to: string }) {
  return <Button component={Link} {...props} />;
}

interface Props {
  kind: "radicado" | "documento" | "expediente" | "lote" | "transferencia";
  of: { id: string; numero: string };
}

/** A record's official number, on one line, as a link to its page. */
export function NumberLink({ kind, of }: Props) {
  return (
    <Anchor component={Link} to={`/${kind}s/${of.id}`} style={{ whiteSpace: "nowrap" }}>
      {of.numero}
    </Anchor>
  );
}
