import type { Attachment } from '@drydock/contracts'
import { Anchor, Group, Text } from '@mantine/core'
import { Paperclip } from 'lucide-react'
import { fileUrl, formatFileSize } from '../lib/stored-files.ts'

export function FileLink({ file }: { file: Attachment }) {
  return (
    <Group gap={6} wrap="nowrap" miw={0} mih={24}>
      <Paperclip size={13} />
      <Anchor href={fileUrl(file.id)} download size="sm" truncate>
        {file.name}
      </Anchor>
      <Text span size="xs" c="dimmed" flex="none">
        {formatFileSize(file.size)}
      </Text>
    </Group>
  )
}
