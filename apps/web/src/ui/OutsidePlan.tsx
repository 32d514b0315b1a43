import { useEffect } from 'react'
import { Navigate } from 'react-router-dom'
import { licenseRefusal } from '../lib/api/errors.ts'
import { formatDay } from '../lib/i18n/format.ts'
import { t } from '../lib/i18n/i18n.ts'
import { useLicenseInformation } from '../lib/session/use-feature.ts'

/** Leads away from a screen of all projects that the plan does not include, and says why. */
export function OutsidePlan() {
  const { endDate, isNotExpired } = useLicenseInformation().data ?? {}
  useEffect(() => {
    const cause =
      endDate && !isNotExpired
        ? t('Your license expired on {day}. The Community plan applies.', {
            day: formatDay(endDate),
          })
        : ''
    const effect = t(
      'Your plan has no dashboard or list of all projects. Each project still has its own.',
    )
    licenseRefusal.set(`${cause} ${effect}`.trim())
  }, [endDate, isNotExpired])
  return <Navigate to="/projects" replace />
}
