import type { List } from "@/api/reading";
import { Radio, type RadioGroupProps, Stack, TextInput } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { Listing } from "../parts/Listing";

interface Props<One> extends Omit<RadioGroupProps, "children"> {
  searchLabel: string;
  onSearch: (text: string) => void;
  found: List<One>;
  empty: string;
  describe: (item: One) => string;
  /** Why one cannot be chosen. */
  obstacle: (item: One) => string | false;
}

/** Chooses one record among those that a search finds. A new search forgets the choice, which it may hide. */
export function SearchChoice<One extends { id: string; numero: string }>(props: Props<One>) {
  const { searchLabel, onSearch, found, empty, describe, obstacle, ...group } = props;
  const search = useDebouncedCallback((text: string) => {
    group.onChange?.("");
    onSearch(text.trim());
  }, 300);
  return (
    <>
      <TextInput
        type="search"
        label={searchLabel}
        maxLength={200}
        data-autofocus
        onChange={(event) => {
          // At once too: Enter may come before the search does.
          group.onChange?.("");
          search(event.target.value);
        }}
      />
      <Radio.Group {...group}>
        <Stack gap="xs" my="xs">
          <Listing of={found} empty={empty}>
            {(items) =>
              items.map((item) => (
                <Radio
                  key={item.id}
                  value={item.id}
                  className="written"
                  label={`${item.numero} · ${describe(item)}${obstacle(item) ? ` (${obstacle(item)})` : ""}`}
                  disabled={!!obstacle(item)}
                />
              ))
            }
          </Listing>
        </Stack>
      </Radio.Group>
    </>
  );
}
