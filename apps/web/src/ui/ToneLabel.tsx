import { Text } from '@mantine/core'
import type { ReactNode } from 'react'

export type Tone = 'good' | 'warning' | 'bad' | 'neutral'

/** A state in a word or two. The colour only underlines what the words say. */
export function ToneLabel({ tone, children }: { tone: Tone; children: ReactNode }) {
  return (
    <Text span inherit fw={520} c={tone === 'neutral' ? 'dimmed' : `var(--tone-${tone})`}>
      {children}
    </Text>
  )
}
