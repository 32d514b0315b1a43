import type { Issue, IssueSchema } from '@drydock/contracts'
import { Button } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { Link, Navigate, useLocation, useNavigate, useParams } from 'react-router-dom'
import { api } from '../../../../lib/api/api.ts'
import { hasStatus } from '../../../../lib/api/errors.ts'
import { useApiForm } from '../../../../lib/forms/use-api-form.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { FormError } from '../../../../ui/forms/FormError.tsx'
import { AFTER_SAVE, useUnsavedWarning } from '../../../../ui/forms/use-unsaved-warning.ts'
import { Loaded } from '../../../../ui/Loaded.tsx'
import { Page } from '../../../../ui/Page.tsx'
import { issueSchemaQuery } from '../../custom-fields/index.ts'
import { issueQuery } from '../queries.ts'
import { ConflictNotice } from './ConflictNotice.tsx'
import { FormFooter } from './FormFooter.tsx'
import { changesOf, IssueValues, valuesOf } from './issue-values.ts'
import { IssueFields } from './IssueFields.tsx'
import { useUploads } from './use-uploads.ts'

function EditIssueForm(loaded: { issue: Issue; schema: IssueSchema | null }) {
  const navigate = useNavigate()
  const { pathname, search } = useLocation()
  const issuePath = pathname.replace(/\/edit\/?$/, '') + search
  // The form is about the issue as it was opened, whatever is loaded later.
  const [{ issue: original, schema }] = useState(loaded)
  /** The newer version that the user has been shown. Only that one may be overwritten. */
  const [theirs, setTheirs] = useState<Issue>()
  const customFields = schema?.additionalFieldsSettings ?? []
  const params = { issueID: original.id }

  const { form, onSubmit, error, failure, isPending } = useApiForm({
    initialValues: valuesOf(original, customFields),
    schema: IssueValues,
    async submit(values) {
      const body = {
        ...changesOf(values, original, customFields),
        version: (theirs ?? original).version,
      }
      try {
        return await api.updateIssue({ params, body })
      } catch (refusal) {
        if (hasStatus(refusal, 409)) setTheirs(await api.getIssue({ params }))
        throw refusal
      }
    },
    onSuccess: () => void navigate(issuePath, { state: AFTER_SAVE }),
  })
  const uploads = useUploads(original.projectID, form)
  useUnsavedWarning(form.isDirty() || uploads.isBusy)

  if (!original.can.edit) return <Navigate to={issuePath} replace />
  const notice =
    theirs && hasStatus(failure, 409) ? (
      <ConflictNotice
        original={original}
        theirs={theirs}
        mine={form.values}
        customFields={customFields}
      />
    ) : (
      <FormError>{error}</FormError>
    )
  return (
    <Page title={t('Edit issue #{number}', { number: original.number })} narrow>
      <form noValidate onSubmit={onSubmit}>
        <IssueFields
          projectId={original.projectID}
          original={original}
          schema={schema}
          form={form}
          uploads={uploads}
          failure={failure}
        />
        <FormFooter notice={notice}>
          <Button type="submit" loading={isPending} disabled={uploads.isBusy}>
            {t('Save')}
          </Button>
          <Button component={Link} to={issuePath} variant="default">
            {t('Cancel')}
          </Button>
        </FormFooter>
      </form>
    </Page>
  )
}

function WithSchema({ issue }: { issue: Issue }) {
  return (
    <Loaded
      query={useQuery(issueSchemaQuery(issue.projectID))}
      failure={t('Failed loading the issue fields')}
    >
      {(schema) => <EditIssueForm issue={issue} schema={schema} />}
    </Loaded>
  )
}

export function EditIssuePage() {
  const { issueId = '' } = useParams()
  const query = useQuery(issueQuery(issueId))
  // What has been typed stays on screen even if the issue is deleted meanwhile.
  if (query.data) return <WithSchema key={query.data.id} issue={query.data} />
  return (
    <Loaded query={query} failure={t('Failed fetching issue')}>
      {() => null}
    </Loaded>
  )
}
