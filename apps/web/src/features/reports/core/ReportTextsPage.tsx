import { REPORT_TEXTS, ReportTextsPatch, type ReportTexts } from '@drydock/contracts'
import { Button, Group, Stack } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { api, apiQuery } from '../../../lib/api/api.ts'
import { showSuccess } from '../../../lib/api/errors.ts'
import { useChangesForm } from '../../../lib/forms/use-changes-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useProject } from '../../../lib/use-project.ts'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { useUnsavedWarning } from '../../../ui/forms/use-unsaved-warning.ts'
import { Loaded } from '../../../ui/Loaded.tsx'
import { MarkdownEditor } from '../../../ui/markdown/MarkdownEditor.tsx'
import { Page } from '../../../ui/Page.tsx'

function TextsForm({ projectID, texts }: { projectID: string; texts: ReportTexts }) {
  const { form, onSubmit, error, isPending } = useChangesForm({
    initialValues: texts,
    schema: ReportTextsPatch,
    submit: (body) => api.updateReportTexts({ params: { projectID }, body }),
    onSuccess: () => showSuccess(t('Saved')),
  })
  useUnsavedWarning(form.isDirty())
  const labels = {
    executiveSummary: t('Executive summary'),
    methodology: t('Methodology'),
    limitations: t('Limitations'),
  }

  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        {REPORT_TEXTS.map((name) => (
          <MarkdownEditor
            key={name}
            label={labels[name]}
            minRows={5}
            value={form.values[name]}
            error={form.errors[name]}
            onChange={(value) => form.setFieldValue(name, value)}
          />
        ))}
        <FormError>{error}</FormError>
        <Group justify="end">
          <Button type="submit" loading={isPending} disabled={!form.isDirty()}>
            {t('Save')}
          </Button>
        </Group>
      </Stack>
    </form>
  )
}

export function ReportTextsPage() {
  const { id: projectID } = useProject()
  const query = useQuery(apiQuery('getReportTexts', { params: { projectID } }))
  return (
    <Page
      title={t('Report texts')}
      description={t('They open the report of this project. An empty one is left out.')}
      narrow
    >
      <Loaded query={query} failure={t('Failed loading the report texts')}>
        {(texts) => <TextsForm projectID={projectID} texts={texts} />}
      </Loaded>
    </Page>
  )
}
