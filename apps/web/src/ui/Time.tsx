import { formatInstant, formatRecent } from '../lib/i18n/format.ts'

export const Time = ({ instant }: { instant: string }) => (
  <time dateTime={instant} title={formatInstant(instant)}>
    {formatRecent(instant)}
  </time>
)
