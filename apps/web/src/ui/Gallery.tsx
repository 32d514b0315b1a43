import { ActionIcon, Button, Group, Image, Text } from '@mantine/core'
import { ChevronLeft, ChevronRight, ExternalLink } from 'lucide-react'
import { useState } from 'react'
import { t } from '../lib/i18n/i18n.ts'
import { Dialog } from './Dialog.tsx'

export interface Picture {
  src: string
  alt: string
}

interface GalleryProps {
  pictures: Picture[]
  /** The address of the one to start with. */
  first: string
  onClose: () => void
}

export function Gallery({ pictures, first, onClose }: GalleryProps) {
  const [index, setIndex] = useState(pictures.findIndex(({ src }) => src === first))
  const picture = pictures[index]
  if (!picture) throw new Error('The gallery was opened without a picture')
  const step = (by: number) => setIndex((index + by + pictures.length) % pictures.length)

  return (
    <Dialog
      title={picture.alt}
      size="80rem"
      centered
      onClose={onClose}
      onKeyDown={({ key }) => {
        if (key === 'ArrowLeft') step(-1)
        if (key === 'ArrowRight') step(1)
      }}
    >
      <Image {...picture} h="68dvh" fit="scale-down" bg="var(--surface-sunken)" radius="sm" />
      <Group justify="space-between" mt="sm">
        <Button
          component="a"
          href={picture.src}
          target="_blank"
          variant="default"
          size="xs"
          leftSection={<ExternalLink size={13} />}
        >
          {t('Full size')}
        </Button>
        {pictures.length > 1 && (
          <Group gap="xs">
            <ActionIcon
              variant="default"
              aria-label={t('Previous picture')}
              onClick={() => step(-1)}
            >
              <ChevronLeft size={16} data-mirror />
            </ActionIcon>
            <Text size="xs" role="status" data-figures>
              {t('{number} of {total}', { number: index + 1, total: pictures.length })}
            </Text>
            <ActionIcon variant="default" aria-label={t('Next picture')} onClick={() => step(1)}>
              <ChevronRight size={16} data-mirror />
            </ActionIcon>
          </Group>
        )}
      </Group>
    </Dialog>
  )
}
