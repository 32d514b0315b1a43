import { t } from '../../../lib/i18n/i18n.ts'

// In this order, since each also claims to be those after it.
const BROWSERS = {
  Edg: 'Edge',
  'OPR/': 'Opera',
  'Firefox/': 'Firefox',
  'Chrome/': 'Chrome',
  'Safari/': 'Safari',
}
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iOS',
  iPad: 'iPadOS',
  Windows: 'Windows',
  Macintosh: 'macOS',
  CrOS: 'ChromeOS',
  Linux: 'Linux',
}

export function deviceNameOf(userAgent: string | null): string {
  if (!userAgent) return t('Unknown device')
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([mark]) => userAgent.includes(mark))?.[1],
  )
  return browser && system ? t('{browser} on {system}', { browser, system }) : userAgent
}
