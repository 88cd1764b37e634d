import { type ReactNode, useSyncExternalStore } from "react";
import { Waiting } from "../parts/Loaded";
import { CodeEntry } from "./CodeEntry";
import { ForcedChange } from "./ForcedChange";
import { LinkPage } from "./LinkPage";
import { MeContext } from "./me";
import { type Session, useSession } from "./session";
import { SignIn } from "./SignIn";
import { StepUpDialog } from "./StepUpDialog";
import { Suspended } from "./Suspended";

/** Shows the console to whoever is signed in. If the session ends it is hidden but stays mounted, to keep typed text. */
export function Gate({ children }: { children: ReactNode }) {
  const session = useSession();
  const token = useSyncExternalStore(onHashChange, () => /^#\/enlace\/(.+)/.exec(location.hash)?.[1]);
  if (token) {
    return <LinkPage key={token} token={token} />;
  }
  return (
    <>
      <Outside {...session} />
      {session.me && (
        <MeContext key={session.me.id} value={session.me}>
          <div hidden={session.state !== "in"}>{children}</div>
          <StepUpDialog />
        </MeContext>
      )}
    </>
  );
}

function Outside({ state, me, error, login }: Session) {
  switch (state) {
    case "starting":
      return <Waiting />;
    case "out":
      return login ? <CodeEntry login={login} /> : <SignIn expired={me} error={error} />;
    case "provisional":
      return <ForcedChange typed={login?.password} />;
    case "suspended":
      return <Suspended />;
    case "in":
      return null;
  }
}

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}
