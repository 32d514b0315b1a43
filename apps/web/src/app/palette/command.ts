import type { ReactNode } from 'react'

export interface Command {
  label: string
  icon: ReactNode
  /** Where it belongs, in a quieter colour. */
  hint?: string
  /** An address to go to, or something to do. */
  run: string | (() => void)
}

export interface CommandGroup {
  title: string
  commands: Command[]
}

const plain = (text: string) =>
  text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()

/** Those that hold every word of the search, whatever its case and accents; the closest first. */
export function matching(commands: Command[], search: string): Command[] {
  const wanted = plain(search).trim()
  const words = wanted.split(/\s+/)
  const rank = ({ label }: Command) => (plain(label).startsWith(wanted) ? 0 : 1)
  return commands
    .filter(({ label, hint = '' }) =>
      words.every((word) => plain(`${label} ${hint}`).includes(word)),
    )
    .toSorted((a, b) => rank(a) - rank(b))
}
