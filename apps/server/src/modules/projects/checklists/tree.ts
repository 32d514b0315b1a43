import type { ChecklistItem } from '@drydock/contracts'
import type { ChecklistItem as ItemRow } from '../../../generated/client.ts'
import { groupBy } from '../../../platform/collections.ts'

type Placed = Pick<ItemRow, 'id' | 'parentId' | 'position' | 'state'>

export interface TreeItem<Row extends Placed = ItemRow> {
  row: Row
  depth: number
  hasChildren: boolean
  state: ChecklistItem['state']
  /** The items without children at or below this one. */
  leaves: Row[]
}

function stateOf(leaves: Placed[]): TreeItem['state'] {
  const states = new Set(
    leaves.map(({ state }) => state).filter((state) => state !== 'inapplicable'),
  )
  const [only = 'inapplicable'] = states
  return states.size > 1 ? 'indeterminate' : only
}

/** The items in reading order, each with what follows from its place in the tree. */
export function treeOf<Row extends Placed>(rows: Row[]): TreeItem<Row>[] {
  const childrenOf = groupBy(
    rows.toSorted((a, b) => a.position - b.position),
    ({ parentId }) => parentId,
  )

  function branch(row: Row, depth: number): TreeItem<Row>[] {
    const below = (childrenOf.get(row.id) ?? []).flatMap((child) => branch(child, depth + 1))
    const hasChildren = below.length > 0
    const leaves = hasChildren
      ? below.filter((item) => !item.hasChildren).map((item) => item.row)
      : [row]
    return [{ row, depth, hasChildren, leaves, state: stateOf(leaves) }, ...below]
  }
  return (childrenOf.get(null) ?? []).flatMap((row) => branch(row, 0))
}
