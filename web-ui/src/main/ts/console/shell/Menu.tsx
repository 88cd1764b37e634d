import { Badge, NavLink, Text } from "@mantine/core";
import { useDidUpdate } from "@mantine/hooks";
import { NavLink as RouterLink, useLocation } from "react-router";
import { usePending } from "../paper/pending";
import { useMe } from "../session/me";
import { admits, GROUPS, type Screen } from "./screen";

export function Menu({ screens, onChoice }: { screens: Screen[]; onChoice: () => void }) {
  const { roles } = useMe();
  const { data: counts, enabled, refetch } = usePending();
  // As the bell does: a timer would keep an unattended session alive.
  useDidUpdate(() => void (enabled && refetch({ cancelRefetch: false })), [useLocation().pathname]);
  const entries = screens
    .flatMap((screen) => (screen.menu && admits(screen, roles) ? [{ ...screen.menu, path: screen.path }] : []))
    .map((entry) => ({ ...entry, count: (counts && entry.waiting?.(counts)) ?? 0 }))
    .sort((a, b) => a.order - b.order);
  return GROUPS.filter((group) => entries.some((entry) => entry.group === group)).map((group) => (
    <div key={group}>
      {group && (
        <Text size="xs" fw={700} c="dimmed" tt="uppercase" px="sm" pt="md" pb={4}>
          {group}
        </Text>
      )}
      {entries
        .filter((entry) => entry.group === group)
        .map(({ path, label, Icon, count }) => (
          <NavLink
            key={path}
            component={RouterLink}
            to={path}
            label={label}
            leftSection={<Icon size={18} />}
            rightSection={
              count > 0 && (
                <Badge color="red" variant="filled" size="sm" aria-hidden>
                  {count}
                </Badge>
              )
            }
            aria-description={count > 0 ? `${count} por atender` : undefined}
            py={6}
            bdrs="md"
            onClick={onChoice}
          />
        ))}
    </div>
  ));
}
