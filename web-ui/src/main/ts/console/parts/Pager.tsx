import { Button, Group, Text, VisuallyHidden } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useId, useState } from "react";
import { Loaded } from "./Loaded";
import classes from "./Preview.module.css";

interface Props {
  pages: number;
  /** Pages count from 1. The text is for a screen reader. */
  draw: (page: number) => Promise<{ canvas: HTMLCanvasElement; text?: string }>;
}

/** Shows a file one page at a time. */
export function Pager({ pages, draw }: Props) {
  const [number, setNumber] = useState(1);
  const page = useQuery({
    queryKey: [useId(), number],
    queryFn: () =>
      draw(number).catch(() => {
        throw new Error("Esta página no se puede mostrar. Descargue el archivo para abrirlo.");
      }),
    staleTime: "static",
  });
  const turn = (to: number) => ({
    variant: "default",
    size: "xs",
    disabled: to < 1 || to > pages,
    onClick: () => setNumber(to),
  });
  const place = `Página ${number} de ${pages}`;
  return (
    <>
      {pages > 1 && (
        <Group justify="center">
          <Button {...turn(number - 1)} leftSection={<ChevronLeft size={16} />}>
            Anterior
          </Button>
          <Text size="sm" role="status">
            {place}
          </Text>
          <Button {...turn(number + 1)} rightSection={<ChevronRight size={16} />}>
            Siguiente
          </Button>
        </Group>
      )}
      <Loaded read={page}>
        {({ canvas, text }) => (
          <>
            <div role="img" aria-label={place} className={classes.sheet} ref={(box) => box?.replaceChildren(canvas)} />
            <VisuallyHidden>{text}</VisuallyHidden>
          </>
        )}
      </Loaded>
    </>
  );
}
