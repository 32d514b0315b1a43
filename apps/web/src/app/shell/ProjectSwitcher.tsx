import type { Project } from '@drydock/contracts'
import { Button, Menu, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { Check, ChevronsUpDown } from 'lucide-react'
import { useState } from 'react'
import { Link } from 'react-router-dom'
import { apiQuery } from '../../lib/api/api.ts'
import { t } from '../../lib/i18n/i18n.ts'

export function ProjectSwitcher({ current }: { current: Project | undefined }) {
  const [opened, setOpened] = useState(false)
  const { data: projects = [] } = useQuery({ ...apiQuery('listProjects'), enabled: opened })

  return (
    <Menu opened={opened} onChange={setOpened} width="target">
      <Menu.Target>
        <Button
          variant="subtle"
          color="var(--mantine-color-text)"
          justify="space-between"
          px={10}
          mb={8}
          flex="none"
          rightSection={<ChevronsUpDown size={14} />}
        >
          <Text span truncate fw={620}>
            {current?.name ?? t('Projects')}
          </Text>
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah="70vh" style={{ overflowY: 'auto' }}>
        {projects.map(({ id, name }) => (
          <Menu.Item
            key={id}
            component={Link}
            to={`/projects/${id}`}
            rightSection={id === current?.id && <Check size={14} />}
          >
            {name}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item component={Link} to="/projects">
          {t('All projects')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  )
}
