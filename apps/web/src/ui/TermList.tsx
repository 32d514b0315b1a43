import type { ReactNode } from 'react'
import classes from './TermList.module.css'

export type Term = [label: string, value: ReactNode]

/** Labels with their values, side by side where there is room. */
export function TermList({ terms }: { terms: Term[] }) {
  return (
    <dl className={classes.list}>
      {terms.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
