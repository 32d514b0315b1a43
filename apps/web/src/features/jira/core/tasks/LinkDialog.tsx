import type { ListedJiraIntegration } from '@drydock/contracts'
import { Radio, ScrollArea, Stack, Text, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { z } from 'zod'
import { api, apiQuery } from '../../../../lib/api/api.ts'
import { useApiForm } from '../../../../lib/forms/use-api-form.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { FormDialog } from '../../../../ui/forms/FormDialog.tsx'
import { Loaded, SkeletonRows } from '../../../../ui/Loaded.tsx'
import { IntegrationSelect } from '../IntegrationSelect.tsx'

interface LinkDialogProps {
  integrations: ListedJiraIntegration[]
  issueID: string
  onClose: () => void
}

export function LinkDialog({ integrations, issueID, onClose }: LinkDialogProps) {
  const [integrationID, setIntegrationID] = useState(integrations[0]?.id ?? '')
  const params = { integrationID }
  const [text, setText] = useState('')
  const [query] = useDebouncedValue(text, 300)
  const found = useQuery({
    ...apiQuery('searchJiraTasks', { params, query: { query } }),
    placeholderData: keepPreviousData,
  })
  const state = useApiForm({
    initialValues: { jiraIssueKey: '' },
    schema: z.object({ jiraIssueKey: z.string().min(1, 'Choose a task') }),
    submit: (values) => api.linkJiraTask({ params, body: { ...values, issueID } }),
    onSuccess: onClose,
  })
  const { form } = state

  return (
    <FormDialog
      title={t('Link a task')}
      submitLabel={t('Link task')}
      state={state}
      onClose={onClose}
      size={560}
    >
      <IntegrationSelect
        integrations={integrations}
        value={integrationID}
        onChange={(id) => {
          setIntegrationID(id)
          form.reset()
        }}
      />
      <TextInput
        label={t('Key or summary')}
        type="search"
        maxLength={255}
        data-autofocus
        value={text}
        onChange={({ currentTarget }) => {
          setText(currentTarget.value)
          form.reset()
        }}
      />
      <Radio.Group label={t('Tasks')} {...form.getInputProps('jiraIssueKey')}>
        <ScrollArea.Autosize mah={320} mih={120} my={6}>
          <Loaded
            query={found}
            failure={t('Failed searching Jira')}
            skeleton={<SkeletonRows rows={3} />}
          >
            {(tasks) => (
              <Stack gap="xs" p={2}>
                {tasks.map(({ key, summary, status }) => (
                  <Radio key={key} value={key} label={`${key} ${summary}`} description={status} />
                ))}
                {tasks.length === 0 && (
                  <Text size="sm" c="dimmed">
                    {t('Nothing found')}
                  </Text>
                )}
              </Stack>
            )}
          </Loaded>
        </ScrollArea.Autosize>
      </Radio.Group>
    </FormDialog>
  )
}
