import { formatInstant, formatRecent } from '../lib/format.ts'

export const Time = ({ instant }: { instant: string }) => (
  <time dateTime={instant} title={formatInstant(instant)}>
    {formatRecent(instant)}
  </time>
)
