import { Group, Paper, Text, Title, VisuallyHidden } from '@mantine/core'
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts'
import { formatNumber } from '../../../../lib/i18n/format.ts'

export interface Series {
  label: string
  color: string
  values: number[]
  /** Series of one stack lie on top of each other. */
  stack?: string
}

interface ChartProps {
  title: string
  kind: 'area' | 'bar'
  /** The labels along the bottom. */
  steps: string[]
  series: Series[]
}

const AXIS = {
  tick: { fill: 'var(--mantine-color-dimmed)', fontSize: 11 },
  tickLine: false,
  axisLine: false,
}
const TOOLTIP = {
  background: 'var(--mantine-color-body)',
  border: '1px solid var(--line)',
  borderRadius: 6,
  fontSize: 12,
}

/** The figures of a chart, for those who cannot see it. */
function DataTable({ title, steps, series }: ChartProps) {
  return (
    <VisuallyHidden component="div">
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col">{title}</th>
            {series.map(({ label }) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {steps.map((step, index) => (
            <tr key={index}>
              <th scope="row">{step}</th>
              {series.map(({ label, values }) => (
                <td key={label}>{formatNumber(values[index] ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </VisuallyHidden>
  )
}

export function Chart(props: ChartProps) {
  const { title, kind, steps, series } = props
  const data = steps.map((step, index) => ({
    step,
    ...Object.fromEntries(series.map(({ values }, number) => [`series${number}`, values[index]])),
  }))
  const marks = series.map(({ label, color, stack = 'all' }, number) => {
    const common = {
      name: label,
      dataKey: `series${number}`,
      stackId: stack,
      fill: color,
      isAnimationActive: false,
    }
    return kind === 'area' ? (
      <Area
        key={label}
        {...common}
        type="linear"
        stroke="var(--mantine-color-body)"
        fillOpacity={0.85}
      />
    ) : (
      <Bar key={label} {...common} maxBarSize={44} />
    )
  })

  return (
    <Paper
      component="figure"
      withBorder
      radius="md"
      p="md"
      m={0}
      miw={0}
      pos="relative"
      style={{ breakInside: 'avoid' }}
    >
      <Title order={3} component="figcaption" mb="xs">
        {title}
      </Title>
      <div aria-hidden dir="ltr">
        <ResponsiveContainer height={190}>
          <ComposedChart
            data={data}
            margin={{ top: 6, right: 12, bottom: 0, left: 0 }}
            barGap={1}
            accessibilityLayer={false}
          >
            <CartesianGrid vertical={false} stroke="var(--line)" />
            <XAxis
              dataKey="step"
              minTickGap={16}
              scale={kind === 'area' ? 'point' : 'band'}
              {...AXIS}
            />
            <YAxis width="auto" allowDecimals={false} {...AXIS} />
            <Tooltip contentStyle={TOOLTIP} isAnimationActive={false} />
            {marks}
          </ComposedChart>
        </ResponsiveContainer>
        <Group gap="2px 14px" mt={4}>
          {series.map(({ label, color }) => (
            <Text key={label} size="xs" c="dimmed">
              <span style={{ color }}>■</span> {label}
            </Text>
          ))}
        </Group>
      </div>
      <DataTable {...props} />
    </Paper>
  )
}
