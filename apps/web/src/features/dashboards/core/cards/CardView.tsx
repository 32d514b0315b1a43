import type { Card, CardPart, CardValue, DraftCard } from '@drydock/contracts'
import { ActionIcon, Progress, Text } from '@mantine/core'
import { Pencil } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { Link, type To } from 'react-router-dom'
import { formatShare } from '../../../../lib/i18n/format.ts'
import { t, translatePhrase } from '../../../../lib/i18n/i18n.ts'
import classes from './CardView.module.css'
import { Count } from './Count.tsx'
import { PieCard } from './PieCard.tsx'
import { TableCard } from './TableCard.tsx'

export interface CardBodyProps {
  card: DraftCard & Pick<Card, 'name' | 'metaData'>
  value: CardValue
  projectId: string | undefined
  /** Where each of its numbers leads. Missing in the editor's preview. */
  linkTo: ((part: CardPart) => To) | undefined
}

function CounterCard({ card, value, linkTo }: CardBodyProps) {
  return (
    <Count className={classes.counter} count={value.query} label={t(card.name)} to={linkTo?.({})} />
  )
}

function ShareCard({ card, value: { query: whole, subQuery: part = 0 }, linkTo }: CardBodyProps) {
  const name = t(card.name)
  const share = whole > 0 ? part / whole : 0
  return (
    <>
      <div className={classes.share}>
        <Count
          className={classes.part}
          count={part}
          label={name}
          to={linkTo?.({ subQuery: true })}
        />
        {t('of')}
        <Count count={whole} label={t('{name}, out of', { name })} to={linkTo?.({})} />
        <Text span size="sm" ms="auto" data-figures>
          {whole > 0 && formatShare(part, whole)}
        </Text>
      </div>
      <Progress size="sm" value={share * 100} color="var(--tone)" aria-label={name} />
    </>
  )
}

const BODIES = {
  counter: CounterCard,
  ab: ShareCard,
  pie_chart: PieCard,
  table: TableCard,
  checklist_status: ShareCard,
}

interface CardViewProps extends Omit<CardBodyProps, 'value'> {
  highlighted?: boolean
  editTo?: To | undefined
}

export function CardView({ highlighted, editTo, ...props }: CardViewProps) {
  const { cardType, value, problemPhrase, metaData } = props.card
  const name = t(props.card.name)
  const frame = useRef<HTMLElement>(null)
  useEffect(() => {
    if (highlighted) frame.current?.scrollIntoView({ block: 'center' })
  }, [highlighted])
  const Body = BODIES[cardType]

  return (
    <section
      ref={frame}
      className={classes.card}
      aria-label={name}
      data-type={cardType}
      data-pattern={metaData.pattern}
      data-highlighted={highlighted || undefined}
      style={{ '--tone': `var(--chart-${metaData.color ?? 'deep-purple'})` }}
    >
      <h2 className={classes.name}>{name}</h2>
      {editTo && (
        <ActionIcon
          component={Link}
          to={editTo}
          className={classes.edit}
          variant="subtle"
          color="gray"
          aria-label={t('Edit {name}', { name })}
          data-screen-only
        >
          <Pencil size={14} />
        </ActionIcon>
      )}
      {value ? (
        <Body {...props} value={value} />
      ) : (
        <Text size="sm" c="var(--tone-warning)">
          {problemPhrase && translatePhrase(problemPhrase)}
        </Text>
      )}
      {value?.truncated && (
        <Text size="xs" c="dimmed">
          {t('Only the commonest values are shown.')}
        </Text>
      )}
    </section>
  )
}
