import { Anchor } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { Link } from 'react-router-dom'
import { apiQuery } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'

export function ForgotPasswordLink() {
  const { data } = useQuery(apiQuery('getPasswordReset'))
  if (!data?.isAvailable) return null
  return (
    <Anchor component={Link} to="/forgot-password" size="sm" ta="center">
      {t('Forgot password?')}
    </Anchor>
  )
}
