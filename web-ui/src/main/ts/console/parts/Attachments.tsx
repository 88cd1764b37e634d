import { attach, type Attachment } from "@/api/attachment";
import { size } from "@/text/format";
import { Button, CloseButton, Group, Input, Progress, Stack, Text } from "@mantine/core";
import { type ReactNode, useId, useRef, useSyncExternalStore } from "react";
import { api } from "../api";
import { DropZone } from "./DropZone";

interface Props {
  label?: string;
  /** A new file takes the place of the last. */
  single?: boolean;
  required?: boolean;
  value?: Attachment[];
  onChange: (value: Attachment[]) => void;
  error?: ReactNode;
}

/** A field of files, which upload as they are dropped. Its value starts as `[]`, and `uploaded` gives the ids. */
export function Attachments({ label = "Archivos", single, required, value = [], onChange, error }: Props) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);

  function add(files: File[]) {
    onChange([
      ...(single ? [] : value),
      ...files.map((file) => attach(file, (request) => api.upload("/archivos", request))),
    ]);
  }

  function remove(attachment: Attachment) {
    attachment.cancel();
    onChange(value.filter(({ key }) => key !== attachment.key));
    input.current?.focus();
  }

  function retry(attachment: Attachment) {
    attachment.retry();
    input.current?.focus();
  }

  return (
    <Input.Wrapper id={id} label={label} required={required} error={error}>
      <DropZone id={id} ref={input} single={single} required={required && value.length === 0} onFiles={add} />
      {value.map((attachment) => (
        <Line
          key={attachment.key}
          attachment={attachment}
          onRetry={() => retry(attachment)}
          onRemove={() => remove(attachment)}
        />
      ))}
    </Input.Wrapper>
  );
}

function Line({
  attachment,
  onRetry,
  onRemove,
}: {
  attachment: Attachment;
  onRetry: () => void;
  onRemove: () => void;
}) {
  const { nombre, tamano } = attachment;
  const { fraction, id, error } = useSyncExternalStore(attachment.subscribe, attachment.transfer);
  return (
    <Group mt="xs" gap="xs" wrap="nowrap">
      <Stack gap={2} flex={1} miw={0}>
        <Text size="sm" className="written">
          {nombre}
        </Text>
        <Text role="status" size="xs" c={error ? "red" : "dimmed"}>
          {size(tamano)} · {error?.message ?? (id ? "Listo" : "Subiendo…")}
        </Text>
        {!id && !error && <Progress value={Math.round(100 * fraction)} aria-label={`Subida de ${nombre}`} />}
      </Stack>
      {error && (
        <Button variant="default" size="xs" onClick={onRetry}>
          Reintentar
        </Button>
      )}
      <CloseButton aria-label={`Quitar ${nombre}`} onClick={onRemove} />
    </Group>
  );
}
