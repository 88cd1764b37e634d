import { createClient } from "@/api/client";
import { readingWith } from "@/api/reading";
import { noteChange } from "./rereading";
import { readDraft, writeDraft } from "./session/drafts";
import { sendAsUser } from "./session/session";

/** The staff API, as the user who is signed in. */
export const api = createClient(sendAsUser, undefined, noteChange);

/** For a form that outlasts a reload: sending it again after one gives the first result, and creates nothing twice. */
export const persistentApi = createClient(
  sendAsUser,
  {
    get: (identity) => readDraft<string>(identity),
    set: writeDraft,
    delete: (identity) => writeDraft(identity, undefined),
  },
  noteChange,
);

export const { useRead, useList, useAll } = readingWith(api);
