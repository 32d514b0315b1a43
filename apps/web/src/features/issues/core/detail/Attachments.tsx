import type { Attachment } from '@drydock/contracts'
import { Group, Stack } from '@mantine/core'
import { t } from '../../../../lib/i18n/i18n.ts'
import { fileUrl } from '../../../../lib/stored-files.ts'
import { FileLink } from '../../../../ui/FileLink.tsx'
import { GalleryImage } from '../../../../ui/GalleryImage.tsx'
import { ReportSection } from './ReportSection.tsx'

export function Attachments({ files }: { files: Attachment[] }) {
  if (files.length === 0) return null
  const images = files.filter(({ isImage }) => isImage)
  return (
    <ReportSection title={t('Attachments')}>
      <Stack gap={4}>
        {images.length > 0 && (
          <Group gap="xs" mb={4}>
            {images.map(({ id, name }) => (
              <GalleryImage key={id} src={fileUrl(id)} alt={name} thumbnail />
            ))}
          </Group>
        )}
        {files
          .filter(({ isImage }) => !isImage)
          .map((file) => (
            <FileLink key={file.id} file={file} />
          ))}
      </Stack>
    </ReportSection>
  )
}
