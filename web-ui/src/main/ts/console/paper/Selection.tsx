import { number } from "@/text/format";
import * as most from "@generated/limits";
import { Checkbox, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { rereadChanged } from "../rereading";

const MOST = most.BoxMove.cajas;

/** The rows that are ticked, in the order of `items`. One that leaves the list is no longer among them. */
export function useSelection<One extends { id: string }>(items: One[] = []) {
  const [ids, setIds] = useState<string[]>([]);
  const chosen = items.filter(({ id }) => ids.includes(id));
  const present = chosen.map(({ id }) => id);
  return {
    chosen,
    ids: present,
    choosable: Math.min(items.length, MOST),
    all: () => setIds(items.slice(0, MOST).map(({ id }) => id)),
    clear: () => setIds([]),
    /** A table's column of boxes to tick. A row that is not among the items has none. */
    column: (name: (item: One) => string) =>
      items.length > 0 &&
      ((item: One) =>
        items.some(({ id }) => id === item.id) && (
          <Checkbox
            aria-label={`Elegir ${name(item)}`}
            checked={present.includes(item.id)}
            disabled={present.length === MOST && !present.includes(item.id)}
            onChange={({ target }) =>
              setIds(target.checked ? [...present, item.id] : present.filter((id) => id !== item.id))
            }
          />
        )),
  };
}

interface Props {
  of: { ids: string[]; choosable: number; all: () => void; clear: () => void };
  /** The label of the box that ticks every row. */
  all: string;
  /** The acts. They stay mounted, so that an open dialog outlasts a change of the list. */
  children: ReactNode;
}

export function SelectionBar({ of: { ids, choosable, ...selection }, all, children }: Props) {
  return (
    <Group gap="xs" mih={30} display={choosable === 0 ? "none" : undefined}>
      <Checkbox
        label={all}
        checked={ids.length > 0 && ids.length === choosable}
        indeterminate={ids.length > 0 && ids.length < choosable}
        onChange={ids.length === choosable ? selection.clear : selection.all}
      />
      <Text role="status" size="sm" fw={600} mx="xs">
        {ids.length > 0 && `Selección: ${number(ids.length)}${ids.length === MOST ? ", el máximo" : ""}`}
      </Text>
      {children}
    </Group>
  );
}

/** The look of a button that acts on the selection. */
export const IN_BAR = { size: "xs" } as const;

/** Acts on each in turn, and stops at the first that is refused. Those before it stay done. */
export async function eachOf<One extends { numero: string | null }>(
  items: One[],
  act: (item: One) => Promise<unknown>,
): Promise<void> {
  for (const item of items) {
    await act(item).catch(async (error: Error) => {
      await rereadChanged();
      throw new Error(`Se detuvo en ${item.numero}. ${error.message}`);
    });
  }
}
