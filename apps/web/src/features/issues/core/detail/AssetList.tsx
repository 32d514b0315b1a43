import { assetLabel, type Asset, type Issue } from '@drydock/contracts'
import { maskAsset } from '@drydock/contracts/masking'
import { Button, Group, Stack, Text } from '@mantine/core'
import { useState, type ReactNode } from 'react'
import { t } from '../../../../lib/i18n/i18n.ts'
import { CodeBlock } from '../../../../ui/CodeBlock.tsx'
import { ReportSection } from './ReportSection.tsx'
import { mayMark, ShowAsIs } from './ShowAsIs.tsx'
import { useUpdateIssue } from './use-update-issue.ts'

const FIRST_SHOWN = 10
const SHOWN_PER_CLICK = 100

const hasCredentials = (asset: Asset) =>
  asset.showAsIs === true || JSON.stringify(maskAsset(asset)) !== JSON.stringify(asset)

function AssetItem({ asset, children }: { asset: Asset; children: ReactNode }) {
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
      {children}
    </li>
  )
}

export function AssetList({ issue }: { issue: Issue }) {
  const { assets, version } = issue
  const update = useUpdateIssue(issue.id)
  const mark = (marked: Asset, showAsIs: boolean) =>
    update.mutate({
      version,
      assets: assets.map((each) => (each === marked ? { ...each, showAsIs } : each)),
    })
  const [shown, setShown] = useState(FIRST_SHOWN)
  const hidden = assets.length - shown
  return (
    <ReportSection
      title={t('{count, plural, one {Asset} other {Assets (#)}}', { count: assets.length })}
    >
      <Stack component="ul" gap={6} m={0} p={0} style={{ listStyle: 'none' }}>
        {assets.slice(0, shown).map((asset, index) => (
          <AssetItem key={index} asset={asset}>
            {mayMark(issue) && hasCredentials(asset) && (
              <ShowAsIs
                isMarked={asset.showAsIs === true}
                isSaving={update.isPending}
                onChange={(showAsIs) => mark(asset, showAsIs)}
              />
            )}
          </AssetItem>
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
