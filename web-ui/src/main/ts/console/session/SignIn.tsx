import { readingWith } from "@/api/reading";
import { hasCode } from "@/api/problem";
import { typed } from "@/text/format";
import { Alert, Anchor, Button, Divider, TextInput } from "@mantine/core";
import type { Me } from "@schema";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Failure } from "../parts/Failure";
import { Form } from "../parts/Form";
import { anonymous } from "./credentials";
import { ForgottenPassword, type Names } from "./ForgottenPassword";
import { SignedOutPage } from "./SignedOutPage";
import { lastEntity, signIn } from "./session";

const { useRead } = readingWith(anonymous);

export function SignIn({ expired, error }: { expired?: Me; error?: Error }) {
  const oidc = useRead("/auth/oidc");
  const visit = useMutation({ mutationFn: async () => (await import("./provider")).visit() });
  // Signing in at the OIDC provider reloads the page, so its users lose what they had typed.
  const resumable = expired?.username.startsWith("oidc:") ? undefined : expired;
  const [names, setNames] = useState<Names>({ tenant: lastEntity(), username: resumable?.username ?? "" });
  const [forgotten, setForgotten] = useState<Names>();
  const { tenant, username } = names;
  if (forgotten) {
    const back = (kept: Names) => {
      setNames(kept);
      setForgotten(undefined);
    };
    return <ForgottenPassword typed={forgotten} onBack={back} />;
  }
  return (
    <SignedOutPage title="Iniciar sesión">
      {expired && (
        <Alert color="yellow">Su sesión terminó. Entre de nuevo{resumable && " para seguir donde estaba"}.</Alert>
      )}
      <Failure error={visit.error ?? error} />
      <Form initial={{ tenant, username, password: "" }} submit="Entrar" onSubmit={enter}>
        {(field, { values }) => (
          <>
            <TextInput
              label="Entidad"
              description="Su identificador corto. Déjelo vacío si opera la plataforma."
              autoCapitalize="none"
              autoFocus={!tenant}
              {...field("tenant")}
            />
            <TextInput label="Usuario" autoComplete="username" autoFocus={!!tenant} required {...field("username")} />
            <TextInput
              label="Contraseña"
              type="password"
              autoComplete="current-password"
              required
              {...field("password")}
            />
            <Anchor
              component="button"
              type="button"
              fz="sm"
              me="auto"
              onClick={() => setForgotten({ tenant: values.tenant, username: values.username })}
            >
              Olvidé mi contraseña
            </Anchor>
          </>
        )}
      </Form>
      {oidc.data?.habilitado && (
        <>
          <Divider label="o" />
          <Button variant="default" loading={visit.isPending} onClick={() => visit.mutate()}>
            Entrar con la cuenta institucional
          </Button>
        </>
      )}
    </SignedOutPage>
  );
}

async function enter(values: { tenant: string; username: string; password: string }) {
  const tenant = typed(values.tenant)?.toLowerCase();
  try {
    await signIn({ ...values, tenant });
  } catch (error) {
    throw hasCode(error, "tenant_inactivo")
      ? new Error("Entidad suspendida. Nadie puede entrar hasta que la plataforma la reactive.")
      : error;
  }
}
