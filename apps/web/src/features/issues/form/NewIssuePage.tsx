import { Button, Group, Stack } from '@mantine/core'
import { useRef } from 'react'
import { Link, Navigate, useNavigate } from 'react-router-dom'
import { api } from '../../../lib/api.ts'
import { t } from '../../../lib/i18n.ts'
import { useApiForm } from '../../../lib/use-api-form.ts'
import { useProject } from '../../../lib/use-project.ts'
import { FormError } from '../../../ui/FormError.tsx'
import { Page } from '../../../ui/Page.tsx'
import { AFTER_SAVE, useUnsavedWarning } from '../../../ui/use-unsaved-warning.ts'
import { changesOf, IssueValues, valuesOf } from './issue-values.ts'
import { IssueFields } from './IssueFields.tsx'

export function NewIssuePage() {
  const project = useProject()
  const navigate = useNavigate()
  const listPath = `/projects/${project.id}/issues`
  const asDraft = useRef(false)
  const { form, onSubmit, error, isPending } = useApiForm({
    initialValues: valuesOf(),
    schema: IssueValues,
    submit: (values) =>
      api.createIssue({
        params: { projectID: project.id },
        body: { ...changesOf(values), name: values.name, draft: asDraft.current },
      }),
    onSuccess: ({ id, draft }) =>
      void navigate(`${listPath}/${id}${draft ? '?draft=true' : ''}`, { state: AFTER_SAVE }),
  })
  useUnsavedWarning(form.isDirty())

  if (!project.can.writeIssues) return <Navigate to={listPath} replace />
  return (
    <Page title={t('New issue')} narrow>
      <form noValidate onSubmit={onSubmit}>
        <Stack>
          <IssueFields form={form} />
          <FormError>{error}</FormError>
          <Group gap="xs" mt="xs">
            <Button type="submit" loading={isPending} onClick={() => (asDraft.current = false)}>
              {t('Publish')}
            </Button>
            <Button
              type="submit"
              variant="default"
              disabled={isPending}
              onClick={() => (asDraft.current = true)}
            >
              {t('Save as draft')}
            </Button>
            <Button component={Link} to={listPath} variant="subtle" color="gray">
              {t('Cancel')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Page>
  )
}
