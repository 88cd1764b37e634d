import { hasCode } from "@/api/problem";
import { Alert, Button } from "@mantine/core";
import { CircleAlert } from "lucide-react";

export function Failure({ error, retry }: { error: Error | null | undefined; retry?: () => void }) {
  return (
    error && (
      <Alert color="red" icon={<CircleAlert />}>
        <div className="written">
          {hasCode(error, "not_found") ? "No existe, o usted no tiene acceso." : error.message}
        </div>
        {retry && (
          <Button variant="default" size="xs" mt="xs" onClick={retry}>
            Reintentar
          </Button>
        )}
      </Alert>
    )
  );
}
