import { BUILT_IN_TEMPLATE, type ReportTemplate } from '@drydock/contracts'
import { Button, FileButton, Stack, Text } from '@mantine/core'
import { useMutation, useQuery } from '@tanstack/react-query'
import { Download, FileUp, Trash2 } from 'lucide-react'
import { useRef } from 'react'
import { api, apiQuery } from '../../../lib/api/api.ts'
import { hasStatus, LICENSE_REFUSAL, messageOf, showSuccess } from '../../../lib/api/errors.ts'
import { saveFile } from '../../../lib/api/use-download.ts'
import { useFileTarget } from '../../../lib/forms/use-file-target.ts'
import { formatInstant } from '../../../lib/i18n/format.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { formatFileSize } from '../../../lib/stored-files.ts'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { Loaded, SkeletonRows } from '../../../ui/Loaded.tsx'
import { Page } from '../../../ui/Page.tsx'
import { Row, RowAction, RowList } from '../../../ui/RowList.tsx'
import { useConfirmedAction } from '../../../ui/use-confirmed-action.ts'

async function download(templateID: string) {
  const params = { templateID }
  await api.checkReportTemplate({ params })
  saveFile(await api.downloadReportTemplate({ params }))
}

interface TemplateRowProps {
  id: string
  name: string
  note: string
  onDelete?: () => void
}

function TemplateRow({ id, name, note, onDelete }: TemplateRowProps) {
  const act = useConfirmedAction()
  const actions = (
    <>
      <RowAction
        icon={Download}
        label={t('Download {name}', { name })}
        onClick={() => act(() => download(id))}
      />
      {onDelete && (
        <RowAction icon={Trash2} label={t('Delete {name}', { name })} onClick={onDelete} />
      )}
    </>
  )
  return (
    <Row actions={actions}>
      <Stack gap={0} miw={0}>
        <Text size="sm" fw={560} truncate>
          {name}
        </Text>
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      </Stack>
    </Row>
  )
}

export function TemplatesPage() {
  const query = useQuery(apiQuery('listReportTemplates'))
  const act = useConfirmedAction()
  const resetPicker = useRef<() => void>(null)
  const upload = useMutation({
    mutationFn: (file: File) => api.uploadReportTemplate({ file }),
    meta: { showsErrors: true },
    onSuccess: ({ fileName }) => showSuccess(t('{name} is ready to use.', { name: fileName })),
    // So that the same file can be picked again once it is corrected.
    onSettled: () => resetPicker.current?.(),
  })
  const fileTarget = useFileTarget(([file]) => file && upload.mutate(file))
  const refusal = hasStatus(upload.error, LICENSE_REFUSAL) ? null : upload.error

  const remove = ({ uuid, fileName }: ReportTemplate) =>
    act(() => api.deleteReportTemplate({ params: { templateID: uuid } }), {
      title: t('Delete the template {name}?', { name: fileName }),
      text: t('No project can make reports from it any more.'),
      consent: t('Delete template'),
    })

  return (
    <Page
      title={t('Report templates')}
      description={t('Word documents with tags, which every project can use.')}
      narrow
      actions={
        <FileButton
          accept=".docx"
          resetRef={resetPicker}
          onChange={(file) => file && upload.mutate(file)}
        >
          {(props) => (
            <Button {...props} leftSection={<FileUp size={16} />} loading={upload.isPending}>
              {t('Upload template')}
            </Button>
          )}
        </FileButton>
      }
    >
      <Stack {...fileTarget}>
        <FormError>
          {refusal
            ? t('{name} was not stored. {reason}', {
                name: upload.variables?.name ?? '',
                reason: messageOf(refusal),
              })
            : undefined}
        </FormError>
        <Loaded
          query={query}
          failure={t('Failed loading report templates')}
          skeleton={<SkeletonRows rows={2} />}
        >
          {(templates) => (
            <RowList label={t('Report templates')}>
              <TemplateRow
                id={BUILT_IN_TEMPLATE}
                name={t('Built-in template')}
                note={t('Download it as a start for your own.')}
              />
              {templates.map((template) => (
                <TemplateRow
                  key={template.uuid}
                  id={template.uuid}
                  name={template.fileName}
                  note={`${formatFileSize(template.size)} · ${formatInstant(template.created)}`}
                  onDelete={() => remove(template)}
                />
              ))}
            </RowList>
          )}
        </Loaded>
        <Text size="sm" c="dimmed">
          {t(
            'A tag such as {value} gives a value, and {loop} repeats for each finding. The manual lists them all.',
            {
              value: '{{project.name}}',
              loop: '{{#findings}}…{{/findings}}',
            },
          )}
        </Text>
      </Stack>
    </Page>
  )
}
