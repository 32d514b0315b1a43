import type { Issue } from '@drydock/contracts'
import { Button, Group, Stack } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { Link, Navigate, useLocation, useNavigate, useParams } from 'react-router-dom'
import { api } from '../../../lib/api.ts'
import { hasStatus } from '../../../lib/errors.ts'
import { t } from '../../../lib/i18n.ts'
import { useApiForm } from '../../../lib/use-api-form.ts'
import { FormError } from '../../../ui/FormError.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Page } from '../../../ui/Page.tsx'
import { AFTER_SAVE, useUnsavedWarning } from '../../../ui/use-unsaved-warning.ts'
import { issueQuery } from '../queries.ts'
import { changesOf, IssueValues, valuesOf } from './issue-values.ts'
import { IssueFields } from './IssueFields.tsx'

function EditIssueForm({ issue }: { issue: Issue }) {
  const navigate = useNavigate()
  const issuePath = `/projects/${issue.projectID}/issues/${issue.id}${useLocation().search}`
  const [original] = useState(issue)
  const [wasWarned, setWasWarned] = useState(false)
  const { form, onSubmit, error, failure, isPending } = useApiForm({
    initialValues: valuesOf(original),
    schema: IssueValues,
    submit: (values) =>
      api.updateIssue({
        params: { issueID: issue.id },
        body: { ...changesOf(values, original), version: (wasWarned ? issue : original).version },
      }),
    onSuccess: () => void navigate(issuePath, { state: AFTER_SAVE }),
  })
  useUnsavedWarning(form.isDirty())
  const isConflict = hasStatus(failure, 409)
  if (isConflict && !wasWarned) setWasWarned(true)

  if (!issue.can.edit) return <Navigate to={issuePath} replace />
  return (
    <Page title={t('Edit issue #{number}', { number: issue.number })} narrow>
      <form noValidate onSubmit={onSubmit}>
        <Stack>
          <IssueFields form={form} />
          <FormError>
            {isConflict
              ? t(
                  'Someone changed this issue while you were editing. Saving again replaces only the fields that you changed.',
                )
              : error}
          </FormError>
          <Group gap="xs" mt="xs">
            <Button type="submit" loading={isPending}>
              {t('Save')}
            </Button>
            <Button component={Link} to={issuePath} variant="default">
              {t('Cancel')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Page>
  )
}

export function EditIssuePage() {
  const { issueId = '' } = useParams()
  return (
    <Loaded query={useQuery(issueQuery(issueId))} failure={t('Failed fetching issue')}>
      {(issue) => <EditIssueForm key={issue.id} issue={issue} />}
    </Loaded>
  )
}
