import { Button, Group, Stack, Text, Title } from '@mantine/core'
import { BookOpen, Keyboard } from 'lucide-react'
import { t } from '../../lib/i18n/i18n.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { overlay } from '../shell/overlays.ts'

const topics = () => [
  [
    t('Adding issues'),
    t(
      "Open a project's issues, and write one or drop a scanner's report on the page. A later scan updates the same issues.",
    ),
  ],
  [
    t('From finding to fix'),
    t(
      'Whoever fixes an issue marks it Retest required. The tester then answers with Fix confirmed or Fix unconfirmed.',
    ),
  ],
  [
    t('Deadlines'),
    t(
      "An issue's severity sets its deadline, by the project's SLA. A single date can be changed by hand.",
    ),
  ],
  [
    t('Who sees what'),
    t(
      'Only the team sees a project. An assignee sees just the issues that were assigned to them. Drafts and internal messages stay with owners and editors.',
    ),
  ],
  [
    t('Sharing a view'),
    t('Filters live in the address, so a link opens the same list for anyone who may see it.'),
  ],
]

export function HelpDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t('Help')} size={560} onClose={onClose}>
      <Stack>
        {topics().map(([title, text]) => (
          <div key={title}>
            <Title order={3} fz="sm">
              {title}
            </Title>
            <Text size="sm" c="dimmed">
              {text}
            </Text>
          </div>
        ))}
        <Group gap="xs">
          <Button
            variant="default"
            leftSection={<Keyboard size={15} />}
            onClick={() => overlay.set('shortcuts')}
          >
            {t('Keyboard shortcuts')}
          </Button>
          <Button
            component="a"
            href="/api/docs"
            target="_blank"
            variant="default"
            leftSection={<BookOpen size={15} />}
          >
            {t('API reference')}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  )
}
