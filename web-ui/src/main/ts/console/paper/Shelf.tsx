import { boxName } from "../casefile/labels";

/** A longer text is a phrase, and may take several lines. */
const LONGEST_UNBROKEN = 30;

/** A folder's box and number, each on one line. */
export function Shelf({ of: { caja, carpeta } }: { of: { caja: string | null; carpeta: string | null } }) {
  return (
    <>
      {caja && <Unbroken text={boxName(caja) + (carpeta ? "," : "")} />}{" "}
      {carpeta && <Unbroken text={`${caja ? "carpeta" : "Carpeta"} ${carpeta}`} />}
    </>
  );
}

function Unbroken({ text }: { text: string }) {
  return <span style={text.length > LONGEST_UNBROKEN ? undefined : { whiteSpace: "nowrap" }}>{text}</span>;
}
