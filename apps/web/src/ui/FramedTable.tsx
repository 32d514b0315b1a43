import { Table } from '@mantine/core'
import type { ReactNode } from 'react'
import classes from './FramedTable.module.css'

interface FramedTableProps {
  label: string
  /** The cells of the header row. */
  head: ReactNode
  children: ReactNode
}

export function FramedTable({ label, head, children }: FramedTableProps) {
  return (
    <div className={classes.frame}>
      <Table aria-label={label} horizontalSpacing="sm" borderColor="var(--line)">
        <Table.Thead>
          <Table.Tr>{head}</Table.Tr>
        </Table.Thead>
        <Table.Tbody>{children}</Table.Tbody>
      </Table>
    </div>
  )
}
