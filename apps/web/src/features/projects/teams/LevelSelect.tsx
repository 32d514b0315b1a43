import type { Level } from '@drydock/contracts'
import { Select, Text } from '@mantine/core'
import { levelLabel, levelMeaning } from './levels.ts'

interface LevelSelectProps {
  label: string
  levels: readonly Level[]
  value: Level
  size: 'xs' | 'sm'
  onChange: (level: Level) => void
}

export function LevelSelect({ label, levels, value, size, onChange }: LevelSelectProps) {
  return (
    <Select<Level>
      aria-label={label}
      size={size}
      w={120}
      allowDeselect={false}
      comboboxProps={{ width: 280, position: 'bottom-end' }}
      data={levels.map((level) => ({ value: level, label: levelLabel(level) }))}
      renderOption={({ option }) => (
        <div>
          {option.label}
          <Text size="xs" c="dimmed">
            {levelMeaning(option.value)}
          </Text>
        </div>
      )}
      value={value}
      onChange={(level) => level && level !== value && onChange(level)}
    />
  )
}
