import type { Issue } from '@drydock/contracts'
import { Button, Group, Paper, Text } from '@mantine/core'
import { t } from '../../../../lib/i18n/i18n.ts'
import { useUpdateIssue } from './use-update-issue.ts'

export function DraftNotice({ issue }: { issue: Issue }) {
  const update = useUpdateIssue(issue.id)
  return (
    <Paper withBorder p="sm" bg="var(--surface-sunken)">
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm">
          {t(
            'This is a draft, seen only by the owner and editors. Publishing starts its deadline, and cannot be undone.',
          )}
        </Text>
        {issue.can.edit && (
          <Button
            size="xs"
            flex="none"
            loading={update.isPending}
            onClick={() => update.mutate({ draft: false })}
          >
            {t('Publish')}
          </Button>
        )}
      </Group>
    </Paper>
  )
}
