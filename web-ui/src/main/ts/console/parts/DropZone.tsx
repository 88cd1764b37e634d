import { useWindowEvent } from "@mantine/hooks";
import { Upload } from "lucide-react";
import { type ComponentProps, useState } from "react";
import classes from "./DropZone.module.css";

interface Props extends ComponentProps<"input"> {
  single?: boolean;
  onFiles: (files: File[]) => void;
}

/** Where files are dropped or chosen. */
export function DropZone({ single, onFiles, ...input }: Props) {
  const [over, setOver] = useState(false);
  useWindowEvent("dragover", refuseStrayFiles);
  useWindowEvent("drop", refuseStrayFiles);
  return (
    <div className={classes.zone} data-over={over || undefined}>
      <Upload size={20} />
      {single ? "Suelte aquí el archivo, o pulse para elegirlo" : "Suelte aquí los archivos, o pulse para elegirlos"}
      <input
        {...input}
        type="file"
        multiple={!single}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) {
            onFiles([...currentTarget.files]);
          }
          currentTarget.value = "";
        }}
      />
    </div>
  );
}

/** The browser would open a file that misses the zone, and leave the form. */
function refuseStrayFiles(event: DragEvent): void {
  const onZone = event.target instanceof HTMLInputElement && event.target.type === "file";
  if (!onZone && event.dataTransfer?.types.includes("Files")) {
    event.preventDefault();
    event.dataTransfer.dropEffect = "none";
  }
}
