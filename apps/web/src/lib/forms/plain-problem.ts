import type { z } from 'zod'
import { t } from '../i18n/i18n.ts'

/** Words for a problem whose schema has none of its own, in place of the library's. */
export function plainProblem(issue: z.core.$ZodRawIssue): string {
  const isText = typeof issue.input === 'string'
  if (issue.input === undefined || issue.input === null || issue.input === '')
    return t('Value is required')
  if (issue.code === 'too_small') {
    const min = Number(issue.minimum)
    return isText
      ? t('This field should be at least {min} characters long', { min })
      : t('The minimum value allowed is {min}', { min })
  }
  if (issue.code === 'too_big') {
    const max = Number(issue.maximum)
    return isText
      ? t('The maximum length allowed is {max}', { max })
      : t('The maximum value allowed is {max}', { max })
  }
  return t('Value is not valid')
}
