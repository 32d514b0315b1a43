import { Button, CloseButton, Group, Input, SimpleGrid, Stack, Textarea } from '@mantine/core'
import { Plus } from 'lucide-react'
import { t } from '../../../../lib/i18n/i18n.ts'
import type { IssueForm } from './use-uploads.ts'

const RAW_TEXT = {
  size: 'xs',
  autosize: true,
  minRows: 4,
  maxRows: 14,
  spellCheck: false,
  dir: 'ltr',
  styles: { input: { fontFamily: 'var(--mantine-font-family-monospace)' } },
}

export function RequestsField({ form }: { form: IssueForm }) {
  return (
    <Input.Wrapper label={t('Requests')} labelElement="div" error={form.errors.requests}>
      <Stack gap="xs" my={4}>
        {form.values.requests.map((_, index) => {
          const number = index + 1
          return (
            <Group key={index} gap={4} wrap="nowrap" align="start">
              <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs" flex={1}>
                <Textarea
                  {...RAW_TEXT}
                  label={t('Request {number}', { number })}
                  placeholder="GET / HTTP/1.1"
                  {...form.getInputProps(`requests.${index}.request`)}
                />
                <Textarea
                  {...RAW_TEXT}
                  label={t('Response {number}', { number })}
                  placeholder="HTTP/1.1 200 OK"
                  {...form.getInputProps(`requests.${index}.response`)}
                />
              </SimpleGrid>
              <CloseButton
                mt={24}
                aria-label={t('Remove request {number}', { number })}
                onClick={() => form.removeListItem('requests', index)}
              />
            </Group>
          )
        })}
        <Button
          variant="default"
          size="xs"
          w="fit-content"
          leftSection={<Plus size={13} />}
          onClick={() => form.insertListItem('requests', { request: '', response: '' })}
        >
          {t('Add a request')}
        </Button>
      </Stack>
    </Input.Wrapper>
  )
}
