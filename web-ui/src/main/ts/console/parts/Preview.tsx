import { Button, type ButtonProps, Group, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { Eye } from "lucide-react";
import { lazy, type ReactNode, Suspense, useCallback, useId, useState } from "react";
import { DownloadButton } from "./ActButton";
import { Dialog } from "./Dialog";
import { Empty, Loaded, Waiting } from "./Loaded";
import classes from "./Preview.module.css";

const PdfPages = lazy(() => import("./PdfPages"));

const TiffPages = lazy(() => import("./TiffPages"));

export const PDF = "application/pdf";
const TIFF = "image/tiff";

/** No SVG: it can hold a script. */
const RASTERS = ["image/png", "image/jpeg", "image/gif", "image/webp", "image/bmp"];

interface Props {
  nombre: string;
  /** The media type that the server found. */
  formato: string;
  /** What `api.file` gives. */
  file: () => Promise<File>;
  /** What is shown of a file that is neither a PDF nor a picture. */
  text?: ReactNode;
}

/** Shows a file in a dialog, without ever handing it to the browser as a document. */
export function PreviewButton({ label = "Ver", button, ...props }: Props & { label?: string; button?: ButtonProps }) {
  const [opened, dialog] = useDisclosure();
  const { nombre, formato, file, text } = props;
  return (
    <>
      <Button
        variant="default"
        leftSection={<Eye size={16} />}
        aria-label={`${label} ${nombre}`}
        {...button}
        onClick={dialog.open}
      >
        {label}
      </Button>
      {opened && (
        <Dialog title={nombre} size={960} onClose={dialog.close}>
          <Stack gap="sm">
            <Group justify="flex-end">
              <DownloadButton file={file} size="xs">
                Descargar
              </DownloadButton>
            </Group>
            {[PDF, TIFF, ...RASTERS].includes(formato) ? (
              <Drawn {...props} />
            ) : (
              (text ?? <Empty>Este formato no tiene vista previa. Descárguelo para abrirlo.</Empty>)
            )}
          </Stack>
        </Dialog>
      )}
    </>
  );
}

function Drawn({ nombre, formato, file }: Props) {
  const read = useQuery({ queryKey: [useId()], queryFn: file, staleTime: "static" });
  return (
    <Loaded read={read}>
      {(bytes) =>
        formato === PDF || formato === TIFF ? (
          <Suspense fallback={<Waiting />}>
            {formato === PDF ? <PdfPages file={bytes} /> : <TiffPages file={bytes} />}
          </Suspense>
        ) : (
          <Picture bytes={bytes} type={formato} name={nombre} />
        )
      }
    </Loaded>
  );
}

function Picture({ bytes, type, name }: { bytes: Blob; type: string; name: string }) {
  const [broken, setBroken] = useState(false);
  const show = useCallback(
    (image: HTMLImageElement) => {
      const address = URL.createObjectURL(new Blob([bytes], { type }));
      image.src = address;
      return () => URL.revokeObjectURL(address);
    },
    [bytes, type],
  );
  return broken ? (
    <Empty>Esta imagen no se puede mostrar. Descárguela para abrirla.</Empty>
  ) : (
    <div className={classes.sheet}>
      <img ref={show} alt={name} onError={() => setBroken(true)} />
    </div>
  );
}
