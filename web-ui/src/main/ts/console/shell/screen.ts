import type { PendingCounts, Role } from "@schema";
import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";

/** The menu's groups, in order. The first has no heading. */
export const GROUPS = ["", "Correspondencia", "Archivo", "Control", "Administración", "Plataforma"] as const;

/** A page of the console. Each folder lists its own in a `screens.tsx`. */
export interface Screen {
  path: string;
  Page: ComponentType;
  /** If absent, anyone who is signed in may open the page. */
  roles?: Role[];
  menu?: {
    group: (typeof GROUPS)[number];
    order: number;
    label: string;
    Icon: LucideIcon;
    /** How much waits for the user on the page. */
    waiting?: (counts: PendingCounts) => number;
  };
}

export function admits(screen: Screen, roles: Role[]): boolean {
  return screen.roles?.some((role) => roles.includes(role)) ?? true;
}
