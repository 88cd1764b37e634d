import { date, number } from "@/text/format";
import { SOPORTES } from "@/text/labels";
import type { InventoryLine, TransferItem } from "@schema";
import { NumberLink } from "../parts/Go";
import { Hint } from "../parts/Hint";
import type { Columns } from "../parts/Listing";
import { ruleName } from "../trd/labels";
import { Shelf } from "./Shelf";

/** What a lote's inventory and a transfer's both say of an expediente. */
export const INVENTORY_COLUMNS: Columns<InventoryLine | TransferItem> = {
  Expediente: (line) => <NumberLink kind="expediente" of={line} />,
  Nombre: (line) => (
    <div className="written">
      {line.nombre}
      <Hint>{ruleName(line)}</Hint>
    </div>
  ),
  "Fechas extremas": (line) => [line.fecha_inicial, line.fecha_final].map((day) => date(day) || "s. f.").join(" a "),
  Soporte: (line) => (
    <>
      {SOPORTES[line.soporte]}
      <Hint className="written">
        <Shelf of={line} />
      </Hint>
    </>
  ),
  Folios: (line) => number(line.folios),
};
