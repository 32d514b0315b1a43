import { Pie, PieChart } from 'recharts'

interface DonutProps {
  size: number
  slices: { count: number; color: string }[]
  onPick: (index: number) => void
}

export function Donut({ size, slices, onPick }: DonutProps) {
  return (
    <PieChart
      width={size}
      height={size}
      margin={{ top: 0, right: 0, bottom: 0, left: 0 }}
      accessibilityLayer={false}
    >
      <Pie
        data={slices.map(({ count, color }) => ({ count, fill: color }))}
        dataKey="count"
        innerRadius="68%"
        outerRadius="100%"
        startAngle={90}
        endAngle={-270}
        stroke="var(--mantine-color-body)"
        strokeWidth={2}
        cursor="pointer"
        rootTabIndex={-1}
        isAnimationActive={false}
        onClick={(_, index) => onPick(index)}
      />
    </PieChart>
  )
}
