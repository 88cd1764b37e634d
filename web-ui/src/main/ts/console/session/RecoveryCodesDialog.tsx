import { Button, Code, Group, SimpleGrid, Stack, Text } from "@mantine/core";
import { DownloadButton } from "../parts/ActButton";
import { Dialog } from "../parts/Dialog";
import { useMe } from "./me";

export function RecoveryCodesDialog({ codes, onClose }: { codes: string[]; onClose: () => void }) {
  const { username, entidad } = useMe();
  const lines = [`Códigos de respaldo de ${username} en Legajo, ${entidad ?? "plataforma"}`, "", ...codes];
  const file = () => Promise.resolve(new File([lines.join("\r\n")], "legajo-codigos-de-respaldo.txt"));
  return (
    <Dialog title="Guarde sus códigos de respaldo" size="lg" held onClose={onClose}>
      <Stack>
        <Text size="sm">
          Si pierde el teléfono, cada uno reemplaza una vez el código de la aplicación. No se volverán a mostrar:
          guárdelos fuera de este equipo si lo comparte.
        </Text>
        <SimpleGrid cols={2} spacing="xs">
          {codes.map((code) => (
            <Code key={code} fz="md" ta="center">
              {code}
            </Code>
          ))}
        </SimpleGrid>
        <Group justify="flex-end">
          <DownloadButton file={file}>Descargar</DownloadButton>
          <Button onClick={onClose}>Ya los guardé</Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
