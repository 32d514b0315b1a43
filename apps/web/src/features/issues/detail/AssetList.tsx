import { assetLabel, type Asset } from '@drydock/contracts'
import { Button, Group, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import { t } from '../../../lib/i18n.ts'
import { CodeBlock } from '../../../ui/CodeBlock.tsx'
import { ReportSection } from './ReportSection.tsx'

const FIRST_SHOWN = 10
const SHOWN_PER_CLICK = 100

function AssetItem({ asset }: { asset: Asset }) {
  const label = assetLabel(asset)
  const notes = [
    asset.hostname && asset.ip,
    asset.protocol,
    asset.optional !== label && asset.optional,
    asset.fixedVersion && t('fixed in {version}', { version: asset.fixedVersion }),
  ].filter(Boolean)
  return (
    <li>
      <Group gap="2px 10px">
        <Text span ff="monospace" size="sm" dir="ltr" style={{ overflowWrap: 'anywhere' }}>
          {label}
        </Text>
        <Text span size="xs" c="dimmed">
          {notes.join(' · ')}
        </Text>
      </Group>
      {asset.evidence && <CodeBlock code={asset.evidence} />}
    </li>
  )
}

export function AssetList({ assets }: { assets: Asset[] }) {
  const [shown, setShown] = useState(FIRST_SHOWN)
  const hidden = assets.length - shown
  return (
    <ReportSection
      title={t('{count, plural, one {Asset} other {Assets (#)}}', { count: assets.length })}
    >
      <Stack component="ul" gap={6} m={0} p={0} style={{ listStyle: 'none' }}>
        {assets.slice(0, shown).map((asset, index) => (
          <AssetItem key={index} asset={asset} />
        ))}
      </Stack>
      {hidden > 0 && (
        <Button
          variant="default"
          size="xs"
          mt="sm"
          onClick={() => setShown(shown + SHOWN_PER_CLICK)}
        >
          {t('Show {count, number} more', { count: Math.min(hidden, SHOWN_PER_CLICK) })}
        </Button>
      )}
    </ReportSection>
  )
}
