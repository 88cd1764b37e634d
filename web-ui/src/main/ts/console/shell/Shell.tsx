import { AppShell, Burger, Button, Container, Group, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { LogOut, UserRound } from "lucide-react";
import { Link, Outlet } from "react-router";
import { Bell } from "../notifications/Bell";
import { useMe } from "../session/me";
import { signOut } from "../session/session";
import { Menu } from "./Menu";
import type { Screen } from "./screen";

export function Shell({ screens }: { screens: Screen[] }) {
  const me = useMe();
  const [opened, menu] = useDisclosure();
  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 232, breakpoint: "sm", collapsed: { mobile: !opened } }}
      padding="lg"
    >
      <AppShell.Header>
        <Button className="skip-link" pos="absolute" m="xs" onClick={() => document.querySelector("h1")?.focus()}>
          Saltar al contenido
        </Button>
        <Group h="100%" px="md" gap="sm" wrap="nowrap">
          <Burger opened={opened} onClick={menu.toggle} hiddenFrom="sm" size="sm" aria-label="Menú" />
          <img src="/icon.svg" alt="" width={28} height={28} />
          <Text fw={700} fz="lg" visibleFrom="sm">
            Legajo
          </Text>
          <Text c="dimmed" truncate flex={1}>
            {me.entidad ?? "Plataforma"}
          </Text>
          {me.entidad && <Bell />}
          <Button
            component={Link}
            to="/cuenta"
            variant="subtle"
            color="gray"
            maw="35%"
            leftSection={<UserRound size={18} />}
          >
            {me.nombre}
          </Button>
          <Button
            variant="subtle"
            color="gray"
            flex="none"
            px="xs"
            leftSection={<LogOut size={18} />}
            onClick={() => void signOut()}
          >
            Salir
          </Button>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="xs" aria-label="Principal" style={{ overflowY: "auto" }}>
        <Menu screens={screens} onChoice={menu.close} />
      </AppShell.Navbar>
      <AppShell.Main>
        <Container size={1280} p={0}>
          <Outlet />
        </Container>
      </AppShell.Main>
    </AppShell>
  );
}
