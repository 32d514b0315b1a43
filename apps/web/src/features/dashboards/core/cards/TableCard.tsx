import { Text } from '@mantine/core'
import { t } from '../../../../lib/i18n/i18n.ts'
import classes from './CardView.module.css'
import type { CardBodyProps } from './CardView.tsx'
import { Count } from './Count.tsx'
import { useAxis } from './use-axis.ts'

export function TableCard({ card, value, projectId, linkTo }: CardBodyProps) {
  const rows = useAxis(projectId, card.query.groupBy, value.groups)
  const columns = useAxis(projectId, card.query.columnsBy, value.columns)
  if (rows.length === 0)
    return (
      <Text size="sm" c="dimmed">
        {t('Nothing to count.')}
      </Text>
    )

  return (
    <div className={classes.table}>
      <table>
        <thead>
          <tr>
            <td aria-hidden />
            {columns.map((column) => (
              <th key={column.value} scope="col">
                {column.label}
              </th>
            ))}
            <th scope="col">{t('All')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ value: groupingValue, label, count, columns: cells }) => (
            <tr key={groupingValue}>
              <th scope="row">{label}</th>
              {columns.map(({ value: columnValue, label: columnLabel }) => (
                <td key={columnValue}>
                  <Count
                    count={cells?.find((cell) => cell.value === columnValue)?.count ?? 0}
                    label={`${label}, ${columnLabel}`}
                    to={linkTo?.({ groupingValue, columnValue })}
                  />
                </td>
              ))}
              <td>
                <Count count={count} label={label} to={linkTo?.({ groupingValue })} />
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('All')}</th>
            {columns.map(({ value: columnValue, label, count }) => (
              <td key={columnValue}>
                <Count count={count} label={label} to={linkTo?.({ columnValue })} />
              </td>
            ))}
            <td>
              <Count count={value.query} label={t('All')} to={linkTo?.({})} />
            </td>
          </tr>
        </tfoot>
      </table>
    </div>
  )
}
