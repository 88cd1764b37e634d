import { MultiSelect, type MultiSelectProps } from "@mantine/core";
import { useRef, useState } from "react";

/**
 * A select of several that one types in. Enter takes the first match. Text that was typed and not chosen stops its form
 * until the user has been back to the field, so that nobody is left out unseen.
 */
export function MultiPicker({ error, ...props }: MultiSelectProps) {
  const input = useRef<HTMLInputElement>(null);
  const [unmatched, setUnmatched] = useState("");
  const hold = (held: boolean) => input.current?.setCustomValidity(held ? "Elija una opción de la lista" : "");
  function settle(typed: string): void {
    hold(typed !== "");
    setUnmatched("");
  }
  return (
    <MultiSelect
      searchable
      hidePickedOptions
      selectFirstOptionOnChange
      {...props}
      ref={input}
      error={unmatched ? `No se eligió ninguna opción para «${unmatched}»` : error}
      onInput={(event) => settle(event.currentTarget.value.trim())}
      onOptionSubmit={() => settle("")}
      onFocus={(event) => {
        hold(event.currentTarget.value.trim() !== "");
        props.onFocus?.(event);
      }}
      onBlur={(event) => {
        // Taking the message away here would move the button that is being pressed.
        setUnmatched(event.currentTarget.value.trim() || unmatched);
        props.onBlur?.(event);
      }}
    />
  );
}
