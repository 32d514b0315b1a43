import { scoreOfCvss } from '@drydock/contracts'
import { CVSS_BASE_METRICS, scoreCvssVector } from '@drydock/contracts/cvss'
import { Button, Code, Group, SegmentedControl, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import { t } from '../../../../lib/i18n/i18n.ts'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { SeverityBadge } from '../../../../ui/Severity.tsx'
import { metricWording } from './cvss-wording.ts'

type Version = keyof typeof CVSS_BASE_METRICS

interface CvssCalculatorProps {
  vector: string
  onApply: (vector: string) => void
  onClose: () => void
}

export function CvssCalculator({ vector: given, onApply, onClose }: CvssCalculatorProps) {
  const [prefix, ...givenParts] = given.trim().split('/')
  const [version, setVersion] = useState<Version>(prefix === 'CVSS:4.0' ? '4.0' : '3.1')
  // CVSS 2.0 has no prefix, and means other things by the same letters.
  const [chosen, setChosen] = useState(prefix?.startsWith('CVSS:') ? givenParts : [])
  const wording = metricWording()

  const metrics = Object.entries(CVSS_BASE_METRICS[version]).map(([name, letters]) => {
    const values = letters.split(' ')
    const preset = values.includes('N') ? 'N' : values[0]
    return {
      name,
      values,
      value: values.find((value) => chosen.includes(`${name}:${value}`)) ?? preset,
    }
  })
  // Temporal and environmental metrics do not change the base score, but are the tester's to keep.
  const kept =
    prefix === `CVSS:${version}` && 'score' in scoreCvssVector(given)
      ? givenParts.filter((part) => !metrics.some(({ name }) => part.startsWith(`${name}:`)))
      : []
  const vector = [
    `CVSS:${version}`,
    ...metrics.map(({ name, value }) => `${name}:${value}`),
    ...kept,
  ].join('/')
  const result = scoreCvssVector(vector)
  const choose = (name: string, value: string) =>
    setChosen([...chosen.filter((part) => !part.startsWith(`${name}:`)), `${name}:${value}`])

  return (
    <Dialog title={t('CVSS calculator')} size={600} onClose={onClose}>
      <Stack gap={6}>
        <Group justify="space-between" mb={8}>
          <SegmentedControl<Version>
            aria-label={t('Version')}
            data={[
              { value: '3.1', label: 'CVSS 3.1' },
              { value: '4.0', label: 'CVSS 4.0' },
            ]}
            value={version}
            onChange={setVersion}
          />
          {'score' in result && (
            <Group gap="xs" role="status">
              <Text span fz={24} fw={620} data-figures>
                {result.score.toFixed(1)}
              </Text>
              <SeverityBadge score={scoreOfCvss(result.score)} />
            </Group>
          )}
        </Group>
        {metrics.map(({ name, values, value }) => (
          <Group key={version + name} gap="2px 12px">
            <Text size="sm" flex="1 1 13rem">
              {wording[name]?.label}
            </Text>
            <SegmentedControl
              size="xs"
              flex="1 1 18rem"
              color="accent"
              aria-label={wording[name]?.label}
              data={values.map((letter) => ({
                value: letter,
                label: wording[name]?.values[letter],
              }))}
              value={value}
              onChange={(letter) => choose(name, letter)}
            />
          </Group>
        ))}
        <Code mt={8} p={8} dir="ltr" style={{ overflowWrap: 'anywhere' }}>
          {vector}
        </Code>
        <Group justify="end" gap="xs" mt={8}>
          <Button variant="default" onClick={onClose}>
            {t('Cancel')}
          </Button>
          <Button
            onClick={() => {
              onApply(vector)
              onClose()
            }}
          >
            {t('Use this vector')}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  )
}
