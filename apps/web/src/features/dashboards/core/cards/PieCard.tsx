import { Anchor, Text } from '@mantine/core'
import { Suspense, useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { t } from '../../../../lib/i18n/i18n.ts'
import { lazyComponent } from '../../../../lib/lazy-component.ts'
import classes from './CardView.module.css'
import type { CardBodyProps } from './CardView.tsx'
import { Count } from './Count.tsx'
import { useAxis } from './use-axis.ts'

const Donut = lazyComponent(async () => (await import('./Donut.tsx')).Donut)

const SIZE = 128
/** A longer legend is folded to these. */
const MOST_ROWS = 10

export function PieCard({ card, value, projectId, linkTo }: CardBodyProps) {
  const navigate = useNavigate()
  const slices = useAxis(projectId, card.query.groupBy, value.groups)
  const [isUnfolded, setUnfolded] = useState(false)
  if (slices.length === 0)
    return (
      <Text size="sm" c="dimmed">
        {t('Nothing to count.')}
      </Text>
    )

  return (
    <div className={classes.pie}>
      <div className={classes.donut} style={{ width: SIZE, height: SIZE }}>
        {/* The legend says all that the picture does. */}
        <div aria-hidden>
          <Suspense>
            <Donut
              size={SIZE}
              slices={slices}
              onPick={(index) =>
                linkTo && void navigate(linkTo({ groupingValue: slices[index]?.value }))
              }
            />
          </Suspense>
        </div>
        <Count
          className={classes.total}
          count={value.query}
          label={t(card.name)}
          to={linkTo?.({})}
        />
      </div>
      <ul className={classes.legend}>
        {slices.map(({ value: groupingValue, label, color, count }, index) => (
          <li key={groupingValue} data-folded={(!isUnfolded && index >= MOST_ROWS) || undefined}>
            <span className={classes.dot} style={{ background: color }} />
            <Text span size="sm" truncate flex={1}>
              {label}
            </Text>
            <Count count={count} label={label} to={linkTo?.({ groupingValue })} />
          </li>
        ))}
        {!isUnfolded && slices.length > MOST_ROWS && (
          <li className={classes.unfold}>
            <Anchor component="button" type="button" size="sm" onClick={() => setUnfolded(true)}>
              {t('Show more ({count} left)', { count: slices.length - MOST_ROWS })}
            </Anchor>
          </li>
        )}
      </ul>
    </div>
  )
}
