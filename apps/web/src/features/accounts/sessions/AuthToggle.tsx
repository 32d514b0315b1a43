import { Anchor, Text } from '@mantine/core'
import { Link, useLocation } from 'react-router-dom'

/** Leads from signing in to registering, or back, and keeps `next`. */
export function AuthToggle({
  question,
  label,
  to,
}: {
  question: string
  label: string
  to: string
}) {
  const { search } = useLocation()
  return (
    <Text size="sm" c="dimmed" ta="center">
      {question}{' '}
      <Anchor component={Link} to={to + search} inherit underline="always">
        {label}
      </Anchor>
    </Text>
  )
}
