import { Box, Button, Group, Stack, Text, ThemeIcon } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useNavigate } from 'react-router-dom'
import { api } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { TitledCard } from '../../../ui/TitledCard.tsx'
import { useFirstSteps } from './use-first-steps.ts'

interface StepProps {
  number: number
  isDone: boolean
  title: string
  text: string
  children: ReactNode
}

function Step({ number, isDone, title, text, children }: StepProps) {
  return (
    <Group component="li" gap="sm" align="start" wrap="nowrap">
      <ThemeIcon variant={isDone ? 'filled' : 'default'} radius="xl" size={26} fz="xs" fw={600}>
        {isDone ? <Check size={14} role="img" aria-label={t('Done')} /> : number}
      </ThemeIcon>
      <Group flex={1} gap="xs">
        <Box flex="1 1 18rem">
          <Text fw={580} size="sm" lh="26px" c={isDone ? 'dimmed' : undefined}>
            {title}
          </Text>
          {!isDone && (
            <Text size="sm" c="dimmed">
              {text}
            </Text>
          )}
        </Box>
        {!isDone && children}
      </Group>
    </Group>
  )
}

function SampleButton() {
  const navigate = useNavigate()
  const add = useMutation({
    mutationFn: () => api.createSampleProject(),
    onSuccess: ({ id }) => navigate(`/projects/${id}`),
  })
  return (
    <Button variant="default" loading={add.isPending} onClick={() => add.mutate()}>
      {t('Add a sample project')}
    </Button>
  )
}

/** Leads the admin of a new instance to a project, its first issues and a teammate. */
export function FirstSteps() {
  const steps = useFirstSteps()
  if (!steps) return null
  const { projectID, hasIssue, hasTeammate, hide } = steps

  return (
    <Box mb="lg" data-screen-only>
      <TitledCard
        title={t('First steps')}
        actions={
          <Button variant="subtle" size="compact-sm" onClick={hide}>
            {t('Hide')}
          </Button>
        }
      >
        <Stack component="ol" m={0} p={0}>
          <Step
            number={1}
            isDone={projectID !== null}
            title={t('Create a project')}
            text={t(
              'A project holds the findings of one test or one system, and the team that works on them.',
            )}
          >
            <Button component={Link} to="/projects/create">
              {t('New project')}
            </Button>
          </Step>
          <Step
            number={2}
            isDone={hasIssue}
            title={t('Bring in findings')}
            text={t(
              "Import a scanner's report, or look around in a sample that you can delete later.",
            )}
          >
            <SampleButton />
            {projectID && (
              <Button component={Link} to={`/projects/${projectID}/issues?import=on`}>
                {t('Import a scan')}
              </Button>
            )}
          </Step>
          <Step
            number={3}
            isDone={hasTeammate}
            title={t('Add a teammate')}
            text={t("Make their account, then add them to the project's team.")}
          >
            <Button
              component={Link}
              to="/admin/users?action=create-user"
              variant={hasIssue ? 'filled' : 'default'}
            >
              {t('New user')}
            </Button>
          </Step>
        </Stack>
      </TitledCard>
    </Box>
  )
}
